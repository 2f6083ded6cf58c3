import type { Interval } from "./interval.ts";

/** Of independent estimates, with the variances recovered from their intervals (Zou and Donner 2008). */
export function weightedSum(...terms: [weight: number, estimate: Interval][]): Interval {
  let [value, below, above] = [0, 0, 0];
  for (const [weight, estimate] of terms) {
    const reaches = [weight * (estimate.low - estimate.value), weight * (estimate.high - estimate.value)];
    value += weight * estimate.value;
    below += Math.min(...reaches) ** 2;
    above += Math.max(...reaches) ** 2;
  }
  return { value, low: value - Math.sqrt(below), high: value + Math.sqrt(above) };
}
