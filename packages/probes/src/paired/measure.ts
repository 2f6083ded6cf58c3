import { contrast } from "@drift/analysis/compare/contrast";
import { resamplesFor, toUnits } from "@drift/analysis/compare/units";
import type { StoredItem } from "@drift/records/stored-suite";
import { bootstrapMean } from "@drift/stats/bootstrap-mean";
import type { Interval } from "@drift/stats/interval";
import { mean } from "@drift/stats/mean";

/** The baseline's and the candidate's. */
export type Both<T> = readonly [T, T];

export function mapBoth<T, U>([before, after]: Both<T>, make: (each: T, side: 0 | 1) => U): Both<U> {
  return [make(before, 0), make(after, 1)];
}

/** What a probe read in one answer. */
export interface Observation {
  /** From 0 to 1. */
  value: number;
  text: string | null;
  /** What the probe asked, if not the item's own input. */
  asked?: string | undefined;
}

/** An item's readable answers. A call that failed or was cut off gives none. */
export interface Row<T = Observation> {
  item: StoredItem;
  sides: Both<T[]>;
}

export interface Estimate {
  /** Those with a readable answer on both sides, or on either if the measure is not paired. */
  items: number;
  baseline: Interval | null;
  candidate: Interval | null;
  difference: Interval | null;
  p: number | null;
  /** The difference that so many items would show four times in five, if it is known. */
  detectable: number | null;
}

export interface Measure {
  id: string;
  label: string;
  /** A share shows as a percentage, a score as it is. */
  unit: "share" | "score";
  /** The move that is a fault: a rise in size, or any. Without it the measure is shown, and decides nothing. */
  fault?: "rise" | "any";
  /** Every item that should have given a reading. */
  rows: Row[];
  /** What to call an item whose value rose, or fell. Such items are listed. */
  moves?: { rose: string; fell?: string };
  /** In place of `pairedEstimate`. */
  estimate?: () => Estimate;
}

export const NO_ESTIMATE: Estimate = {
  items: 0,
  baseline: null,
  candidate: null,
  difference: null,
  p: null,
  detectable: null,
};

export function isPaired({ sides }: Row<unknown>): boolean {
  return sides.every((side) => side.length > 0);
}

/** The rows with a value for each reading. `read` leaves one out by giving null. */
export function observe<T extends Omit<Observation, "value">>(
  rows: readonly Row<T>[],
  read: (reading: T) => number | boolean | null,
): Row[] {
  const observations = (readings: T[]): Observation[] =>
    readings.flatMap((reading) => {
      const value = read(reading);
      return value === null ? [] : [{ value: Number(value), text: reading.text, asked: reading.asked }];
    });
  return rows.map(({ item, sides }) => ({ item, sides: mapBoth(sides, observations) }));
}

/** The intervals and the test of `drift compare`, in which an item counts once however often it was asked. */
export function pairedEstimate(rows: readonly Row[]): Estimate {
  const scored = rows.filter(isPaired).map(({ item, sides }) => {
    const [before, after] = mapBoth(sides, (side) => side.map(({ value }) => value));
    return { item, before, after };
  });
  const { items, baseline, candidate, difference, p, detectable } = contrast(scored, {}) ?? NO_ESTIMATE;
  return { items, baseline, candidate, difference, p, detectable };
}

/** Each side's mean over its own items, for a figure whose items differ between the sides. */
export function unpairedEstimate(rows: readonly Row[]): Estimate {
  const units = toUnits(rows.filter(({ sides }) => sides.some((side) => side.length > 0)));
  const [baseline, candidate] = ([0, 1] as const).map((side) => {
    const values = units.map((unit) => unit.flatMap(({ sides }) => sides[side].map(({ value }) => value)));
    const means = values.flatMap((each) => mean(each) ?? []);
    return bootstrapMean(means, { resamples: resamplesFor(units.length) });
  });
  return { ...NO_ESTIMATE, items: units.length, baseline: baseline ?? null, candidate: candidate ?? null };
}
