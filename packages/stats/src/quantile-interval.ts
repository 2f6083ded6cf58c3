import { binomialQuantile } from "./binomial-distribution.ts";
import type { Interval } from "./interval.ts";
import { quantile } from "./quantile.ts";

/**
 * The `p` quantile between two of the values themselves, which holds for any distribution (Conover 1999, 3.2).
 * An end is infinite when there are too few values to bound it. Null without values.
 */
export function quantileInterval(values: readonly number[], p: number, confidence = 0.95): Interval | null {
  const value = quantile(values, p);
  if (value === null) return null;
  const sorted = new Float64Array(values).sort();
  const tail = (1 - confidence) / 2;
  return {
    value,
    low: sorted[binomialQuantile(tail, sorted.length, p) - 1] ?? -Infinity,
    high: sorted[binomialQuantile(1 - tail, sorted.length, p)] ?? Infinity,
  };
}
