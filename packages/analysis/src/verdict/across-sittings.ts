import { type StudentsT, studentsT } from "@drift/stats/students-t";
import { tCdf } from "@drift/stats/t-distribution";
import type { Sides } from "./odd-days.ts";
import type { Scores } from "./scores.ts";

/** In items squared: what one item adds that strays one day in nine. */
export const LEAST_VARIANCE = 0.1;

/** With fewer days, Student's t has too little to estimate their spread from. */
export function hasEnoughDays(before: number, after: number): boolean {
  return before >= 2 && after >= 2 && before + after >= 6;
}

/** Student's t on one figure a day, which a single odd day cannot pass. Two-sided for accuracy. */
export function acrossSittings(scores: Scores, { before, after }: Sides): StudentsT & { p: number } {
  const twoSided = scores.aspect === "accuracy";
  const figure = (day: number): number => dayFigure(scores, day, before);
  const { t, df, error } = studentsT(before.map(figure), after.map(figure), LEAST_VARIANCE / scores.repeats);
  return { t, df, error, p: twoSided ? 2 * tCdf(-Math.abs(t), df) : tCdf(-t, df) };
}

/** What the test reads of a day: its wrong answers or, for the other aspects, how unlike the baseline it is. */
export function dayFigure(scores: Scores, day: number, baseline: readonly number[]): number {
  return scores.aspect === "accuracy" ? (scores.totals[day] ?? 0) : meanMismatches(scores, day, baseline);
}

/** With the baseline's days, leaving the day itself out. */
export function meanMismatches({ mismatches }: Scores, day: number, baseline: readonly number[]): number {
  const row = mismatches[day] ?? [];
  let total = 0;
  let others = 0;
  for (const other of baseline) {
    if (other === day) continue;
    total += row[other] ?? 0;
    others++;
  }
  return total / others;
}
