import type { Confusion } from "@drift/stats/cohens-kappa";
import type { Interval } from "@drift/stats/interval";
import { wilsonInterval } from "@drift/stats/wilson-interval";

export interface ErrorRate {
  errors: number;
  of: number;
  rate: Interval | null;
}

/** A grader's error in each direction: among the answers labelled yes, and among those labelled no. */
export function errorRates(counts: Confusion): { missed: ErrorRate; invented: ErrorRate } {
  const rate = (errors: number, right: number): ErrorRate => ({
    errors,
    of: errors + right,
    rate: wilsonInterval(errors, errors + right),
  });
  return {
    missed: rate(counts.falseNegatives, counts.truePositives),
    invented: rate(counts.falsePositives, counts.trueNegatives),
  };
}
