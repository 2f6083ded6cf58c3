import { bisect } from "./bisect.ts";
import { flipRate } from "./flip-rate.ts";
import type { Interval } from "./interval.ts";
import { mean, sum } from "./mean.ts";
import { normalQuantile } from "./normal-distribution.ts";

/**
 * The mean flip rate of some questions. Each tally counts how often every possible answer was given, with
 * a 0 for one that never was. Like Wilson's, the interval holds each true rate that is within z of its own
 * standard errors, so it has width even when all repeats agree. Null unless a tally has two repeats.
 * @example flipRateInterval([[10, 0]]) // 0 to 0.31
 */
export function flipRateInterval(
  tallies: readonly (readonly number[])[],
  confidence = 0.95,
): Interval | null {
  const repeated = tallies.filter((tally) => sum(tally) >= 2);
  const value = mean(repeated.map((tally) => flipRate(tally) ?? 0));
  if (value === null) return null;
  const answers = repeated.reduce((most, tally) => Math.max(most, tally.length), 2);
  const sizes = repeated.map(sum);
  const z = normalQuantile((1 + confidence) / 2);
  const reach = (rate: number): number =>
    (z * Math.sqrt(sum(sizes.map((n) => largestVariance(rate, n, answers))))) / sizes.length;
  // No true rate is above that of equally likely answers, though an unbiased estimate can be.
  const ceiling = 1 - 1 / answers;
  return {
    value,
    low: value === 0 ? 0 : bisect((rate) => rate + reach(rate), value, 0, Math.min(value, ceiling)),
    high: value >= ceiling ? value : bisect((rate) => rate - reach(rate), value, value, ceiling),
  };
}

/**
 * The variance of a U-statistic of pairs (Hoeffding 1948). At a given flip rate it is largest when one
 * answer leads and the rest are equally likely.
 */
function largestVariance(rate: number, n: number, answers: number): number {
  const agree = 1 - rate;
  const lead = 1 / answers + Math.sqrt(Math.max(0, (agree - 1 / answers) * (1 - 1 / answers)));
  const threeAgree = lead ** 3 + (1 - lead) ** 3 / (answers - 1) ** 2;
  return (4 * (n - 2) * Math.max(0, threeAgree - agree ** 2) + 2 * rate * agree) / (n * (n - 1));
}
