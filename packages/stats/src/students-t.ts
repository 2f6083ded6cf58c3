import { sum } from "./mean.ts";

export interface StudentsT {
  /** Positive when `after` is the higher. */
  t: number;
  df: number;
  /** The standard error of the difference of the means. */
  error: number;
}

/**
 * Student's two-sample t, with pooled variance. Counts often do not vary at all, which would make any
 * difference infinitely sure, so the variance is taken to be at least `leastVariance`.
 */
export function studentsT(before: readonly number[], after: readonly number[], leastVariance = 0): StudentsT {
  const df = before.length + after.length - 2;
  const variance = Math.max(leastVariance, (squaresAboutMean(before) + squaresAboutMean(after)) / df);
  const difference = sum(after) / after.length - sum(before) / before.length;
  const error = Math.sqrt(variance * (1 / before.length + 1 / after.length));
  return { t: difference / error, df, error };
}

function squaresAboutMean(values: readonly number[]): number {
  const centre = sum(values) / values.length;
  let squares = 0;
  for (const value of values) squares += (value - centre) ** 2;
  return squares;
}
