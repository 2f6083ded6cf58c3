import type { Interval } from "./interval.ts";
import { normalQuantile } from "./normal-distribution.ts";

/**
 * Wilson's two-sided score interval for `k` of `n`.
 * @example wilsonInterval(18, 20) // 0.6990 to 0.9721
 */
export function wilsonInterval(k: number, n: number, confidence = 0.95): Interval | null {
  if (n === 0) return null;
  const z = normalQuantile((1 + confidence) / 2);
  const centre = (k + (z * z) / 2) / (n + z * z);
  const reach = (z * Math.sqrt((k * (n - k)) / n + (z * z) / 4)) / (n + z * z);
  return { value: k / n, low: k === 0 ? 0 : centre - reach, high: k === n ? 1 : centre + reach };
}

/**
 * Wilson's one-sided lower bound.
 * @example wilsonLowerBound(18, 20) // 0.7383
 */
export function wilsonLowerBound(k: number, n: number, confidence = 0.95): number | null {
  return wilsonInterval(k, n, 2 * confidence - 1)?.low ?? null;
}
