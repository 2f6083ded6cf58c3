import type { Verdict } from "@drift/analysis/compare/comparison";
import { toUnits } from "@drift/analysis/compare/units";
import { LEAST_COVERAGE } from "@drift/analysis/verdict/coverage";
import { benjaminiHochberg } from "@drift/stats/benjamini-hochberg";
import { type Estimate, type Measure, pairedEstimate } from "./measure.ts";

/** On fewer items, even a fault in every third answer would often go unseen. */
export const LEAST_ITEMS = 20;

/** `changed` is a move of which nothing says whether it is for the worse. */
export type ProbeVerdict = Verdict | "changed";

export interface Figure extends Estimate, Pick<Measure, "id" | "label" | "unit"> {
  /** The items that should have given a reading. */
  expected: number;
  /** The p-value, corrected over the measures that decide. Null for the others, as is `verdict`. */
  q: number | null;
  verdict: ProbeVerdict | null;
}

const GRAVEST_FIRST = ["regressed", "changed", "inconclusive", "improved", "no_difference"] as const;

/** Tests each measure. An unchanged model gets a finding at most `alpha` of the time, over all of them. */
export function weighMeasures(
  measures: readonly Measure[],
  alpha: number,
): { verdict: ProbeVerdict; figures: Figure[] } {
  const estimated = measures.map((measure) => ({
    measure,
    estimate: measure.estimate?.() ?? pairedEstimate(measure.rows),
  }));
  const deciding = estimated.filter(({ measure }) => measure.fault);
  const qValues = benjaminiHochberg(deciding.map(({ estimate }) => estimate.p ?? 1));
  const figures = estimated.map((each): Figure => {
    const { id, label, unit, rows, fault } = each.measure;
    const q = each.estimate.p === null ? null : (qValues[deciding.indexOf(each)] ?? null);
    const figure = { id, label, unit, ...each.estimate, expected: toUnits(rows).length, q, verdict: null };
    return fault ? { ...figure, verdict: verdictOf(figure, fault, alpha) } : figure;
  });
  const gravest = GRAVEST_FIRST.find((verdict) => figures.some((figure) => figure.verdict === verdict));
  return { verdict: gravest ?? "inconclusive", figures };
}

/** A fault that shows on the items at hand stands. That there is none takes enough items, and few lost. */
function verdictOf(
  { q, baseline, candidate, items, expected }: Figure,
  fault: NonNullable<Measure["fault"]>,
  alpha: number,
): ProbeVerdict {
  const moved = q !== null && q < alpha;
  if (moved && fault === "any") return "changed";
  // Overconfidence has a sign, and is best at 0.
  if (moved && Math.abs(candidate?.value ?? 0) > Math.abs(baseline?.value ?? 0)) return "regressed";
  if (items < LEAST_ITEMS || items < LEAST_COVERAGE * expected) return "inconclusive";
  return moved ? "improved" : "no_difference";
}
