import type { Scores } from "./scores.ts";

/** Places in a timeline. */
export interface Sides {
  before: number[];
  after: number[];
}

/**
 * The days that stand apart from their side. Those next to the division that are like the other side are not
 * odd: they stay, and count against dividing the days there. Further in, a day like the other side is a trial
 * or a brief rollback, and would hide a change that every other day shows.
 */
export function oddDays(scores: Scores, { before, after }: Sides): number[] {
  const oddIn = (outwards: number[], other: number[]): number[] => {
    if (outwards.length < 3 || agree(scores, outwards)) return [];
    const reach = reachOf(scores, outwards);
    const apart = outwards.filter((day) => distance(scores, day, outwards) > reach);
    if (apart.length === 0 || other.length === 0) return apart;
    const otherReach = other.length > 1 ? reachOf(scores, other) : reach;
    const firstUsual = outwards.findIndex((day) => !apart.includes(day));
    const bordering = outwards.slice(0, firstUsual);
    return apart.filter((day) => !bordering.includes(day) || distance(scores, day, other) > otherReach);
  };
  return [...oddIn(before.toReversed(), after), ...oddIn(after, before)];
}

/** A quick proof that no day is out of reach, which spares the medians: no reach is less than the closest pair's. */
function agree({ mismatches }: Scores, side: readonly number[]): boolean {
  let least = Number.POSITIVE_INFINITY;
  for (const day of side) {
    const row = mismatches[day] ?? [];
    for (const other of side) if (other !== day) least = Math.min(least, row[other] ?? 0);
  }
  const reach = least + allowance(least);
  return side.every((day) => {
    const row = mismatches[day] ?? [];
    let near = 0;
    for (const other of side) if (other !== day && (row[other] ?? 0) <= reach) near++;
    return 2 * near >= side.length - 1;
  });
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

/** By insertion, which for a dozen values is several times quicker than `sort`. It reorders them. */
function lowerMedian(values: number[]): number {
  for (let next = 1; next < values.length; next++) {
    const value = values[next] ?? 0;
    let at = next;
    for (; at > 0 && (values[at - 1] ?? 0) > value; at--) values[at] = values[at - 1] ?? 0;
    values[at] = value;
  }
  return values[(values.length - 1) >> 1] ?? 0;
}
