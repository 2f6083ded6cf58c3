import type { Scores } from "./scores.ts";

/** Places in a timeline. */
export interface Sides {
  before: number[];
  after: number[];
}

/**
 * The days that are like neither side. One that is like the other side is not odd: it stays, and counts
 * against dividing the days there.
 */
export function oddDays(scores: Scores, { before, after }: Sides): number[] {
  const oddIn = (own: number[], other: number[]): number[] => {
    if (own.length < 3 || spread(scores, own) <= allowance(0)) return [];
    const reach = reachOf(scores, own);
    const apart = own.filter((day) => distance(scores, day, own) > reach);
    if (apart.length === 0 || other.length === 0) return apart;
    const otherReach = other.length > 1 ? reachOf(scores, other) : reach;
    return apart.filter((day) => distance(scores, day, other) > otherReach);
  };
  return [...oddIn(before, after), ...oddIn(after, before)];
}

/** How far the widest disagreement within a side is above the narrowest, or 0 if chance allows that much. */
function spread({ mismatches }: Scores, side: readonly number[]): number {
  let [least, most] = [Number.POSITIVE_INFINITY, 0];
  for (const day of side) {
    const row = mismatches[day] ?? [];
    for (const other of side) {
      if (other >= day) break;
      least = Math.min(least, row[other] ?? 0);
      most = Math.max(most, row[other] ?? 0);
    }
  }
  return most - least > allowance(least) ? most - least : 0;
}

/** How far from its side a day may be and still belong to it. */
function reachOf(scores: Scores, side: readonly number[]): number {
  const usual = lowerMedian(side.map((day) => distance(scores, day, side)));
  return usual + allowance(usual);
}

/** Three standard deviations of a count, and never less than half as much again, for large suites. */
function allowance(usual: number): number {
  return Math.max(1 + 3 * Math.sqrt(usual + 1), usual / 2);
}

/** The items on which a day typically disagrees with a side's other days. */
function distance({ mismatches }: Scores, day: number, side: readonly number[]): number {
  const row = mismatches[day] ?? [];
  return lowerMedian(side.filter((other) => other !== day).map((other) => row[other] ?? 0));
}

function lowerMedian(values: number[]): number {
  return values.sort((a, b) => a - b)[(values.length - 1) >> 1] ?? 0;
}
