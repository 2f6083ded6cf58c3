import { bootstrapMean } from "@drift/stats/bootstrap-mean";
import type { Confusion } from "@drift/stats/cohens-kappa";
import type { Interval } from "@drift/stats/interval";
import { normalQuantile, Z_95 } from "@drift/stats/normal-distribution";
import { correctDifference, correctRate } from "@drift/stats/rogan-gladen";
import { type Moves, tangoInterval, toMoves } from "@drift/stats/tango-interval";
import { weightedSum } from "@drift/stats/weighted-sum";
import { resamplesFor } from "../compare/units.ts";
import type { GateBlock, Outcome } from "./decision.ts";
import type { GateItem } from "./gate-items.ts";
import { fewestItems, searchItems } from "./pass-chance.ts";

export interface AccuracyRuling {
  difference: Interval | null;
  accuracy: Outcome;
  blocks: GateBlock[];
}

/** A paired test of non-inferiority over items, one-sided at 0.025, for the whole suite and for each block. */
export function weighAccuracy(items: readonly GateItem[], margin: number): AccuracyRuling {
  if (items.length === 0) return { difference: null, accuracy: "inconclusive", blocks: [] };
  const difference = measure(movesByJudge(items));
  const groups = [...Map.groupBy(items, ({ block }) => block)];
  const large = groups.filter(([, members]) => members.length >= fewestItems(margin)).length;
  const blocks = groups.flatMap(([name, members]) =>
    name === null || groups.length === 1 ? [] : weighBlock(name, members, margin, large),
  );
  return { difference, accuracy: decide(difference, margin), blocks };
}

export function isBlocked({ accuracy, blocks }: AccuracyRuling): boolean {
  return accuracy === "block" || blocks.some(({ vote }) => vote === "block");
}

/** The items that would give a decision if the sides went on differing as they do here. */
export function itemsToSettle(items: readonly GateItem[], margin: number): number | null {
  const groups = movesByJudge(items);
  const settles = (n: number): boolean =>
    decide(measure(groups, Z_95, n / items.length), margin) !== "inconclusive";
  return items.length === 0 ? null : searchItems(items.length, settles);
}

/** One side's share of right answers, corrected for its judges' errors. */
export function sideAccuracy(items: readonly GateItem[], side: "before" | "after"): Interval | null {
  if (items.length === 0) return null;
  const terms = [...Map.groupBy(items, ({ judge }) => judge)].map(([judge, members]): [number, Interval] => {
    const shares = members.map((item) => item[side]);
    const judged = bootstrapMean(shares, { resamples: resamplesFor(shares.length) }) as Interval;
    const unknown = { value: judged.value, low: 0, high: 1 };
    return [members.length / items.length, judge ? (correctRate(judged, judge) ?? unknown) : judged];
  });
  return weightedSum(...terms);
}

function decide({ low, high }: Interval, margin: number): Outcome {
  if (low > -margin) return "pass";
  return high < 0 ? "block" : "inconclusive";
}

/** The blocks that are large enough to vote share the level, or many of them would block unchanged candidates often. */
function weighBlock(name: string, members: GateItem[], margin: number, large: number): GateBlock {
  const groups = movesByJudge(members);
  const difference = measure(groups);
  const own = decide(difference, margin);
  const blocks =
    difference.high < -margin ||
    (own === "block" &&
      members.length >= fewestItems(margin) &&
      measure(groups, normalQuantile(1 - 0.025 / large)).high < 0);
  return {
    name,
    items: members.length,
    difference,
    vote: blocks ? "block" : own === "pass" ? "pass" : "too_small",
  };
}

type JudgedMoves = Moves & { judge: Confusion | undefined };

function movesByJudge(items: readonly GateItem[]): JudgedMoves[] {
  return [...Map.groupBy(items, ({ judge }) => judge)].map(([judge, members]) => ({
    ...toMoves(members.map(({ before, after }) => after - before)),
    judge,
  }));
}

/** The difference, as it would be with `scale` times the items. */
function measure(groups: JudgedMoves[], z = Z_95, scale = 1): Interval {
  const total = groups.reduce((sum, { n }) => sum + n, 0);
  const terms = groups.map(({ gains, losses, n, judge }): [number, Interval] => {
    const judged = tangoInterval(
      { gains: gains * scale, losses: losses * scale, n: n * scale },
      z,
    ) as Interval;
    const unknown = { value: judged.value, low: -1, high: 1 };
    return [n / total, judge ? (correctDifference(judged, judge) ?? unknown) : judged];
  });
  return weightedSum(...terms);
}
