import { type Confusion, cohensKappa } from "./cohens-kappa.ts";
import type { Interval } from "./interval.ts";
import { Z_95 } from "./normal-distribution.ts";

/** Keeps perfect agreement on a few labels from claiming certainty, as Agresti and Coull do for a rate. */
const ADDED_TO_EACH_CELL = 1;

/** Cohen's kappa, with the interval of Fleiss, Cohen and Everitt (1969) on the smoothed table. */
export function kappaInterval(confusion: Confusion): Interval | null {
  const value = cohensKappa(confusion);
  if (value === null) return null;
  const { truePositives, falseNegatives, falsePositives, trueNegatives } = confusion;
  const n = truePositives + falseNegatives + falsePositives + trueNegatives + 4 * ADDED_TO_EACH_CELL;
  const share = (count: number): number => (count + ADDED_TO_EACH_CELL) / n;
  const [both, first, second] = [share(truePositives), share(falseNegatives), share(falsePositives)];
  const neither = share(trueNegatives);
  const [row, column] = [both + first, both + second];
  const chance = row * column + (1 - row) * (1 - column);
  const kappa = (both + neither - chance) / (1 - chance);
  const slack = 1 - kappa;
  const agreed = both * (1 - (row + column) * slack) ** 2 + neither * (1 - (2 - row - column) * slack) ** 2;
  const differed = slack ** 2 * (first * (column + 1 - row) ** 2 + second * (row + 1 - column) ** 2);
  const variance = (agreed + differed - (kappa - chance * slack) ** 2) / (n * (1 - chance) ** 2);
  const reach = Z_95 * Math.sqrt(variance);
  return {
    value,
    low: Math.max(-1, Math.min(value, kappa - reach)),
    high: Math.min(1, Math.max(value, kappa + reach)),
  };
}
