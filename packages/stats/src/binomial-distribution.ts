import { betaCdf } from "./beta-distribution.ts";

/** The chance of at most `k` successes in `n` trials. */
export function binomialCdf(k: number, n: number, chance: number): number {
  if (k < 0) return 0;
  return k >= n ? 1 : betaCdf(1 - chance, n - k, k + 1);
}

/** The fewest successes at which the distribution function reaches `p`. */
export function binomialQuantile(p: number, n: number, chance: number): number {
  let [low, high] = [0, n];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (binomialCdf(middle, n, chance) < p) low = middle + 1;
    else high = middle;
  }
  return low;
}
