import { sum } from "./mean.ts";

/**
 * The chance that two different repeats disagree, from how often each distinct answer was given.
 * Null below two repeats.
 * @example flipRate([6, 3, 1]) // 0.6
 */
export function flipRate(counts: readonly number[]): number | null {
  const n = sum(counts);
  if (n < 2) return null;
  return sum(counts.map((count) => count * (n - count))) / (n * (n - 1));
}
