import { binomialQuantile } from "./binomial-distribution.ts";
import type { Interval } from "./interval.ts";
import { jeffreysInterval } from "./jeffreys-interval.ts";

/**
 * The share `k` of `n` items, with its 95% percentile bootstrap interval. Resampling outcomes of 0 and 1
 * gives a binomial count, so nothing need be drawn. Where all items agree the bootstrap would claim
 * certainty, and Jeffreys' interval takes its place. Null without items.
 */
export function rateInterval(k: number, n: number): Interval | null {
  if (k === 0 || k === n) return jeffreysInterval(k, n);
  const value = k / n;
  return { value, low: binomialQuantile(0.025, n, value) / n, high: binomialQuantile(0.975, n, value) / n };
}
