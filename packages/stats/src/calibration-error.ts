import type { Interval } from "./interval.ts";
import { jeffreysInterval } from "./jeffreys-interval.ts";
import { sum } from "./mean.ts";
import { quantile } from "./quantile.ts";
import { seededRandom } from "./seeded-random.ts";

export const BINS = 10;

export interface Forecast {
  confidence: number;
  right: boolean;
}

/** One item's forecasts on each side. Neither side's are empty. */
export interface ForecastPair {
  before: readonly Forecast[];
  after: readonly Forecast[];
}

export interface CalibrationErrors {
  before: Interval;
  after: Interval;
  difference: Interval;
  p: number;
}

/** Tenths, of which the last includes 1. */
export function binOf(confidence: number): number {
  return Math.min(BINS - 1, Math.floor(confidence * BINS + 1e-9));
}

/**
 * Each side's expected calibration error (Naeini, Cooper and Hauskrecht 2015), with every item weighing the
 * same. The two-sided p-value comes from swapping the sides of whole items. Null without items.
 *
 * Noise alone makes the error positive, so a percentile interval would never reach a true 0. A side's
 * interval is therefore its error, give or take the 95th percentile of how far a resample's bins move in all,
 * which bounds the estimate's own error by the triangle inequality.
 */
export function calibrationErrors(
  pairs: readonly ForecastPair[],
  resamples = 2000,
): CalibrationErrors | null {
  const n = pairs.length;
  if (n === 0) return null;
  const items = pairs.map(({ before, after }) => ({ before: gapsOf(before, n), after: gapsOf(after, n) }));
  type Item = (typeof items)[number];
  const random = seededRandom(1);
  function totals(pick: (item: Item) => Item): { before: number[]; after: number[] } {
    const [before, after] = [new Array<number>(BINS).fill(0), new Array<number>(BINS).fill(0)];
    for (const item of items) {
      const picked = pick(item);
      for (const { bin, gap } of picked.before) before[bin] = (before[bin] ?? 0) + gap;
      for (const { bin, gap } of picked.after) after[bin] = (after[bin] ?? 0) + gap;
    }
    return { before, after };
  }
  const draws = (pick: (item: Item) => Item) => Array.from({ length: resamples }, () => totals(pick));
  const seen = totals((item) => item);
  const resampled = draws((item) => items[Math.floor(random() * n)] ?? item);
  const swapped = draws((item) => (random() < 0.5 ? item : { before: item.after, after: item.before }));

  // Where all items agree, resampling would claim certainty.
  const unseen = jeffreysInterval(0, n)?.high ?? 1;
  function side(name: "before" | "after"): Interval {
    const value = error(seen[name]);
    const moves = resampled.map((each) => error(each[name].map((gap, bin) => gap - (seen[name][bin] ?? 0))));
    const reach = Math.max(unseen, quantile(moves, 0.95) ?? 1);
    return { value, low: Math.max(0, value - reach), high: Math.min(1, value + reach) };
  }
  const change = ({ before, after }: typeof seen): number => error(after) - error(before);
  const [value, changes] = [change(seen), resampled.map(change)];
  const asFar = swapped.filter((each) => Math.abs(change(each)) >= Math.abs(value) - 1e-9).length;
  return {
    before: side("before"),
    after: side("after"),
    difference: {
      value,
      low: Math.max(-1, Math.min(value - unseen, quantile(changes, 0.025) ?? -1)),
      high: Math.min(1, Math.max(value + unseen, quantile(changes, 0.975) ?? 1)),
    },
    p: (asFar + 1) / (resamples + 1),
  };
}

function gapsOf(forecasts: readonly Forecast[], items: number): { bin: number; gap: number }[] {
  return forecasts.map(({ confidence, right }) => ({
    bin: binOf(confidence),
    gap: (confidence - Number(right)) / forecasts.length / items,
  }));
}

function error(gaps: readonly number[]): number {
  return sum(gaps.map(Math.abs));
}
