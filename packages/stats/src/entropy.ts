import { sum } from "./mean.ts";

/**
 * Shannon's entropy in bits, from how often each answer was given. Null without answers.
 * @example entropy([5, 5, 0]) // 1
 */
export function entropy(counts: readonly number[]): number | null {
  const n = sum(counts);
  return n === 0 ? null : sum(counts.map((count) => (count === 0 ? 0 : (count / n) * Math.log2(n / count))));
}
