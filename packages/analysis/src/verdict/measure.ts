import type { Interval } from "@drift/stats/interval";
import { sum } from "@drift/stats/mean";
import { meanDifference } from "@drift/stats/mean-difference";
import { excessMismatch } from "./across-items.ts";
import type { Measure, MovedItem } from "./judgement.ts";
import type { Sides } from "./odd-days.ts";
import { meanStrayed, type Scores } from "./scores.ts";
import { sizeMargin } from "./size-margin.ts";
import type { AspectTest } from "./test-division.ts";

export const UNTESTED: Measure = {
  state: "untested",
  size: null,
  p: { items: null, sittings: null },
  items: [],
};

/** How far one item moved, in the units of its signal's size. */
interface Move {
  item: number;
  before: number;
  after: number;
  size: number;
}

export interface MeasureContext extends Sides {
  ids: readonly string[];
  /** How many items were graded on both sides. */
  items: number;
  share: number;
}

export function measure(test: AspectTest | undefined, context: MeasureContext): Measure {
  if (!test) return UNTESTED;
  const fired = test.needs <= context.share;
  const moves = movesOf(test.scores, context);
  const size = sizeOnSuite(test, moves, context, fired);
  if (!fired) return { state: "quiet", size, p: test.p, items: [] };
  const behind = moves.filter((move) => move.size * (size?.value ?? 0) > 0);
  const items = behind.map(({ item, before, after }) => {
    // The answer to follow is the baseline's own, which need not be the commonest over both sides.
    const turn = test.scores.aspect !== "accuracy" && before > 0.5;
    return {
      id: context.ids[item] ?? "",
      before: turn ? before : 1 - before,
      after: turn ? after : 1 - after,
    };
  });
  return { state: "fired", size, p: test.p, items: furthestFirst(items) };
}

function sizeOnSuite(
  test: AspectTest,
  moves: readonly Move[],
  context: MeasureContext,
  fired: boolean,
): Interval | null {
  const items = Math.max(context.items, moves.length);
  if (items === 0) return null;
  const sizes = moves.map((move) => move.size);
  const value = sum(sizes) / items;
  const margin = sizeMargin(test, context, sizes, fired) / items;
  return { value, low: Math.max(-1, value - margin), high: Math.min(1, value + margin) };
}

/** With an interval over items, for a day that was picked out for being odd and so has no test to agree with. */
export function sizeBetween(scores: Scores, sides: Sides, items: number): Interval | null {
  const sizes = movesOf(scores, sides).map((move) => move.size);
  return meanDifference(sizes, Math.max(items, sizes.length));
}

function movesOf({ aspect, rows, repeats }: Scores, sides: Sides): Move[] {
  return rows
    .map((row) => {
      const [before, after] = [meanStrayed(row, sides.before), meanStrayed(row, sides.after)];
      const calls = sides.before.length * repeats;
      const size = aspect === "accuracy" ? before - after : excessMismatch(before, after, calls);
      return { item: row.item, before, after, size };
    })
    .filter(({ size }) => !Number.isNaN(size));
}

export function furthestFirst(items: readonly MovedItem[]): MovedItem[] {
  const distance = ({ before, after }: MovedItem): number => Math.round(1e9 * Math.abs(after - before));
  return items.toSorted((a, b) => distance(b) - distance(a));
}
