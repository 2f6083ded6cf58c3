import { pairedPermutation } from "./paired-permutation.ts";

/**
 * The exact two-sided p-value of a sum of whole-number differences, if each was as likely to have had the
 * other sign. With differences of −1, 0 and 1 it is McNemar's.
 */
export function signFlipTest(differences: readonly number[]): number {
  const strata = differences
    .filter((difference) => difference !== 0)
    .map((difference) => ({ before: [Math.max(0, -difference)], after: [Math.max(0, difference)] }));
  const { lower, upper } = pairedPermutation(strata);
  return Math.min(1, 2 * Math.min(lower, upper));
}
