import { betaCdf } from "./beta-distribution.ts";
import { logChoose } from "./log-gamma.ts";

/**
 * A one-sided p-value for wins against losses that stays valid however often it is looked at, and whenever
 * the tosses stop. It is one over the likelihood ratio of a coin whose bias is uniform from 1/2 to 1 against
 * a fair one, which is a martingale (Ville's inequality; Robbins 1970).
 * @example runningSignTest(5, 0) // 6 / 63
 */
export function runningSignTest(wins: number, losses: number): number {
  const n = wins + losses;
  const aboveHalf = betaCdf(0.5, losses + 1, wins + 1);
  const logRatio = (n + 1) * Math.LN2 - Math.log(n + 1) - logChoose(n, wins) + Math.log(aboveHalf);
  return Math.min(1, Math.exp(-logRatio));
}
