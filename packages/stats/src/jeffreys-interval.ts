import { betaQuantile } from "./beta-distribution.ts";
import type { Interval } from "./interval.ts";

/**
 * Jeffreys' interval for `k` of `n`, reaching 0 or 1 where the count does (Brown, Cai and DasGupta 2001).
 * @example jeffreysInterval(0, 20) // { value: 0, low: 0, high: 0.11664 }
 */
export function jeffreysInterval(k: number, n: number, confidence = 0.95): Interval | null {
  if (n === 0) return null;
  const tail = (1 - confidence) / 2;
  return {
    value: k / n,
    low: k === 0 ? 0 : betaQuantile(tail, k + 0.5, n - k + 0.5),
    high: k === n ? 1 : betaQuantile(1 - tail, k + 0.5, n - k + 0.5),
  };
}
