import type { Interval } from "./interval.ts";
import { mean, sum } from "./mean.ts";
import { tQuantile } from "./t-distribution.ts";

/** The mean with Student's interval, which one value leaves unbounded. Null without values. */
export function meanInterval(values: readonly number[], confidence = 0.95): Interval | null {
  const value = mean(values);
  if (value === null) return null;
  const n = values.length;
  const error = Math.sqrt(sum(values.map((each) => (each - value) ** 2)) / (n - 1) / n);
  const reach = n < 2 ? Infinity : tQuantile((1 + confidence) / 2, n - 1) * error;
  return { value, low: value - reach, high: value + reach };
}

/**
 * The sample standard deviation. A variance is a mean of squares, so its interval is that of a mean, and
 * does not assume normal values as the chi-squared one does. Null below two values.
 */
export function deviationInterval(values: readonly number[], confidence = 0.95): Interval | null {
  const n = values.length;
  const centre = sum(values) / n;
  const squares = values.map((each) => ((each - centre) ** 2 * n) / (n - 1));
  const variance = n < 2 ? null : meanInterval(squares, confidence);
  return (
    variance && {
      value: Math.sqrt(variance.value),
      low: Math.sqrt(Math.max(0, variance.low)),
      high: Math.sqrt(variance.high),
    }
  );
}
