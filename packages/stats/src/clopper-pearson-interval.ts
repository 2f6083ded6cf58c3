import { betaQuantile } from "./beta-distribution.ts";
import type { Interval } from "./interval.ts";

/**
 * Clopper and Pearson's (1934) two-sided interval for `k` of `n`, which never covers less often than it says.
 * @example clopperPearsonInterval(18, 20) // 0.6830 to 0.9877
 */
export function clopperPearsonInterval(k: number, n: number, confidence = 0.95): Interval | null {
  if (n === 0) return null;
  const tail = (1 - confidence) / 2;
  return {
    value: k / n,
    low: k === 0 ? 0 : betaQuantile(tail, k, n - k + 1),
    high: k === n ? 1 : betaQuantile(1 - tail, k + 1, n - k),
  };
}
