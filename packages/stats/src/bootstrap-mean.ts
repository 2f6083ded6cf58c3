import { drawBinomial } from "./draw-binomial.ts";
import type { Interval } from "./interval.ts";
import { jeffreysInterval } from "./jeffreys-interval.ts";
import { sum } from "./mean.ts";
import { quantile } from "./quantile.ts";
import { type Random, seededRandom } from "./seeded-random.ts";

export interface BootstrapOptions {
  seed?: number;
  resamples?: number;
  /** What a value could be: 0 to 1 by default. It sets the interval's width when all the values agree. */
  range?: readonly [number, number];
}

/** One binomial draw costs about as much as picking this many values. */
const PICKS_A_DRAW = 20;

/**
 * The mean of one value an item, with a 95% percentile bootstrap interval that does not depend on the
 * values' order. Where all agree, the share of items that might differ is bounded by Jeffreys' interval,
 * and they might lie anywhere in `range`. Null without values.
 */
export function bootstrapMean(values: readonly number[], options: BootstrapOptions = {}): Interval | null {
  const { seed = 1, resamples = 2000, range = [0, 1] } = options;
  const sorted = [...new Float64Array(values).sort()];
  const [first] = sorted;
  if (first === undefined) return null;
  const counts = new Map<number, number>();
  for (const value of sorted) counts.set(value, (counts.get(value) ?? 0) + 1);
  if (counts.size === 1) return unanimous(first, sorted.length, range);

  const random = seededRandom(seed);
  const tied = counts.size * PICKS_A_DRAW < sorted.length;
  const means = Array.from(
    { length: resamples },
    () => (tied ? drawCounts(counts, sorted.length, random) : drawValues(sorted, random)) / sorted.length,
  );
  const value = sum(sorted) / sorted.length;
  return { value, low: quantile(means, 0.025) ?? value, high: quantile(means, 0.975) ?? value };
}

function unanimous(value: number, n: number, [least, most]: readonly [number, number]): Interval {
  const unseen = jeffreysInterval(0, n)?.high ?? 1;
  return {
    value,
    low: value - unseen * Math.max(0, value - least),
    high: value + unseen * Math.max(0, most - value),
  };
}

function drawValues(values: readonly number[], random: Random): number {
  let total = 0;
  for (let pick = 0; pick < values.length; pick++) total += values[Math.floor(random() * values.length)] ?? 0;
  return total;
}

/** A resample's counts are multinomial, which is a chain of binomials. */
function drawCounts(counts: ReadonlyMap<number, number>, n: number, random: Random): number {
  let [total, picks, pool] = [0, n, n];
  for (const [value, count] of counts) {
    const picked = drawBinomial(picks, count / pool, random);
    total += picked * value;
    picks -= picked;
    pool -= count;
  }
  return total;
}
