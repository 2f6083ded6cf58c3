import { sum } from "@drift/stats/mean";
import { pairedPermutation, type Stratum } from "@drift/stats/paired-permutation";
import type { Sides } from "./odd-days.ts";
import type { Scores } from "./scores.ts";

/** Shares are rounded to this many steps at most. The test is exact for the rounded figures. */
const STEPS = 20;

/**
 * The p-value of shuffling each item's days between the sides. Two-sided for accuracy; for answers, only
 * more disagreement counts.
 */
export function acrossItems({ aspect, rows, repeats }: Scores, sides: Sides): number {
  const steps = Math.min(repeats, STEPS);
  const scoresOn = (days: readonly number[], strayed: readonly number[]): number[] => {
    const known: number[] = [];
    for (const day of days) {
      const share = strayed[day] ?? Number.NaN;
      if (!Number.isNaN(share)) known.push(Math.round(share * steps));
    }
    return known;
  };
  const strata = rows
    .map(({ strayed }) => ({
      before: scoresOn(sides.before, strayed),
      after: scoresOn(sides.after, strayed),
    }))
    .filter(({ before, after }) => before.length > 0 && after.length > 0);
  if (aspect === "accuracy") {
    const { lower, upper } = pairedPermutation(strata);
    return Math.min(1, 2 * Math.min(lower, upper));
  }
  const contribution = (total: number, { before, after }: Stratum): number => {
    const rest = sum(before) + sum(after) - total;
    const excess = excessMismatch(
      rest / steps / before.length,
      total / steps / after.length,
      before.length * steps,
    );
    return Math.round(STEPS * excess);
  };
  return pairedPermutation(strata, contribution).upper;
}

/**
 * How much more often an item's later calls disagree with its baseline's `calls` than those do with each
 * other, from the share that strayed on each side. It is 0 on average if nothing changed.
 */
export function excessMismatch(before: number, after: number, calls: number): number {
  const within = calls > 1 ? (2 * before * (1 - before) * calls) / (calls - 1) : 0;
  return before + after - 2 * before * after - within;
}
