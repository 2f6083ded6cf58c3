import { sum } from "./mean.ts";

/** Below this, a variance of scores between 0 and 1 is only the rounding of their differences. */
export const NO_VARIANCE = 1e-20;

/** With n − 1 in the denominator. Null below two values. */
export function sampleVariance(values: readonly number[]): number | null {
  if (values.length < 2) return null;
  const centre = sum(values) / values.length;
  return sum(values.map((value) => (value - centre) ** 2)) / (values.length - 1);
}
