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
  const figure = (day: number): number =>
    twoSided ? (scores.totals[day] ?? 0) : unlikeness(scores, day, before);
  const { t, df } = studentsT(before.map(figure), after.map(figure), LEAST_VARIANCE / scores.repeats);
  return { t, df, p: twoSided ? 2 * tCdf(-Math.abs(t), df) : tCdf(-t, df) };
}

/** A day's mean mismatches with the baseline's days, leaving itself out. */
export function unlikeness({ mismatches }: Scores, day: number, baseline: readonly number[]): number {
  const row = mismatches[day] ?? [];
  let [total, others] = [0, 0];
  for (const other of baseline) {
    if (other === day) continue;
    total += row[other] ?? 0;
    others++;
  }
  return total / others;
}
