import { binomialCdf, binomialQuantile } from "./binomial-distribution.ts";
import { normalQuantile } from "./normal-distribution.ts";

const POWER = 0.8;
const MOST_TRIALS = 1_000_000;

/**
 * The number of trials from which on a one-sided bound shows, four times in five, on which side of `bar`
 * the true `rate` lies. The bound is Wilson's, or with `exact` Clopper and Pearson's. Null past a million.
 * @example trialsNeeded(0.95, 0.9) // 188
 */
export function trialsNeeded(rate: number, bar: number, confidence = 0.95, exact = false): number | null {
  if (rate < bar) return trialsNeeded(1 - rate, 1 - bar, confidence, exact);
  const z = normalQuantile(confidence);
  const gap = rate - bar;
  const spread = (p: number): number => Math.sqrt(p * (1 - p));
  const approximate = ((z * spread(bar) + normalQuantile(POWER) * spread(rate)) / gap) ** 2;
  if (!(approximate <= MOST_TRIALS)) return null;

  const mostThatFail = (n: number): number =>
    exact ? binomialQuantile(confidence, n, bar) : Math.ceil(n * bar + z * spread(bar) * Math.sqrt(n)) - 1;
  // Power rises in a sawtooth, so come down from well above the approximation to the last dip.
  let n = Math.ceil(approximate + (4 + z * z) / gap);
  while (n > 1 && 1 - binomialCdf(mostThatFail(n - 1), n - 1, rate) >= POWER) n--;
  return n;
}
