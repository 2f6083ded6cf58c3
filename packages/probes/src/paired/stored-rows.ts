import { pairItems } from "@drift/analysis/compare/pair-items";
import type { Source } from "@drift/analysis/compare/source";
import { Regrader } from "@drift/analysis/summary/regrader";
import type { Call } from "@drift/records/call";
import type { Both, Row } from "./measure.ts";

/** The items that two stored sides share, each with its answers as today's graders grade them. */
export function storedRows([before, after]: Both<Source>): Row<Call>[] {
  for (const { answers } of [before, after]) new Regrader().apply(answers);
  const graded = (calls: Call[]): Call[] => calls.filter(({ grade }) => grade !== null);
  return (
    pairItems(before.answers, after.answers)
      // Held-out items are not asked where their key is missing.
      .pairs.filter(
        (pair) => !pair.item.held_out || (pair.baseline.calls.length > 0 && pair.candidate.calls.length > 0),
      )
      .map(({ item, baseline, candidate }) => ({
        item,
        sides: [graded(baseline.calls), graded(candidate.calls)],
      }))
  );
}
