import { sum } from "@drift/stats/mean";
import { gradedItems } from "./coverage.ts";
import type { Sides } from "./odd-days.ts";
import { meanStrayed, type Scores, scoresOf } from "./scores.ts";
import { type Day, span } from "./timeline.ts";

/** What decides how small a drop can be found. Variances are of one day's count of right answers, in items squared. */
export interface Noise {
  items: number;
  /** Days on each side. */
  before: number;
  after: number;
  /** Calls an item a day. */
  repeats: number;
  /** What the wavering items add, each on its own. */
  itemVariance: number;
  /** What the days' totals show, which takes in good and bad days too. Null if no side has two days. */
  dayVariance: number | null;
}

export function noiseOf([accuracy]: readonly Scores[], { before, after }: Sides, items: number): Noise {
  const { rows = [], totals = [], repeats = 1 } = accuracy ?? {};
  const df = before.length + after.length - 2;
  const within = (strayed: number[]): number =>
    sum([before, after].map((side) => squares(strayed, side))) / df;
  const between = (strayed: number[]): number => squares(strayed, [...before, ...after]);
  return {
    items,
    before: before.length,
    after: after.length,
    repeats,
    itemVariance: sum(rows.map(({ strayed }) => (df > 0 ? within(strayed) : between(strayed)))),
    dayVariance: df > 0 ? within(totals) : null,
  };
}

/** The noise that a second run like this one would meet. With one day, its repeats stand for days. */
export function noiseWithin(days: readonly Day[]): Noise {
  const [first] = days;
  const repeats = days.length === 1 ? (first?.passes.length ?? 1) : 1;
  const units =
    days.length === 1 && first ? first.passes.map((pass) => ({ ...first, passes: [pass] })) : days;
  const noise = noiseOf(scoresOf(units), { before: span(0, units.length), after: [0] }, gradedItems(days));
  return {
    ...noise,
    before: days.length,
    after: days.length,
    repeats: noise.repeats * repeats,
    itemVariance: noise.itemVariance / repeats,
    dayVariance: days.length === 1 ? null : noise.dayVariance,
  };
}

function squares(strayed: number[], days: readonly number[]): number {
  const centre = meanStrayed({ item: 0, strayed }, days);
  let total = 0;
  for (const day of days) total += ((strayed[day] ?? 0) - centre) ** 2 || 0;
  return total;
}
