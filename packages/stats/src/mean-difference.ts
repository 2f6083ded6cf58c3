import type { Interval } from "./interval.ts";
import { jeffreysInterval } from "./jeffreys-interval.ts";
import { sum } from "./mean.ts";
import { Z_95 } from "./normal-distribution.ts";

/**
 * The mean of `n` differences between -1 and 1, with the normal 95% interval. Those that are zero need not
 * be listed. Where all agree, the share that might not is bounded by Jeffreys' interval. Null without items.
 */
export function meanDifference(differences: readonly number[], n = differences.length): Interval | null {
  if (n === 0) return null;
  const value = sum(differences) / n;
  const squares = sum(differences.map((d) => (d - value) ** 2)) + (n - differences.length) * value ** 2;
  const reach =
    squares > 1e-12 ? Z_95 * Math.sqrt(squares / (n - 1) / n) : (jeffreysInterval(0, n)?.high ?? 1);
  return { value, low: Math.max(-1, value - reach), high: Math.min(1, value + reach) };
}
