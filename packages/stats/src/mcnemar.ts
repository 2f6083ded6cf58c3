import { binomialCdf } from "./binomial-distribution.ts";

/**
 * The p-value of McNemar's exact two-sided test.
 * @example mcnemar(2, 4) // 0.6875
 */
export function mcnemar(regressed: number, improved: number): number {
  if (Math.abs(regressed - improved) <= 1) return 1;
  const [fewer, n] = [Math.min(regressed, improved), regressed + improved];
  return 2 * (n <= 48 ? countedTail(fewer, n) : binomialCdf(fewer, n, 0.5));
}

/** Small cases are fractions such as 1/128 that can sit on a rounding boundary, so they are counted exactly. */
function countedTail(k: number, n: number): number {
  let [ways, total] = [1, 1];
  for (let taken = 1; taken <= k; taken++) {
    ways = (ways * (n - taken + 1)) / taken;
    total += ways;
  }
  return total / 2 ** n;
}
