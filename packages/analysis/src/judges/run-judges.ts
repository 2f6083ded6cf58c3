import type { JudgeId } from "@drift/graders/judge/rubric";
import type { Entry } from "@drift/records/entry-kind";
import type { Records } from "@drift/records/records";
import { findLicence, type Licence } from "./licence.ts";
import { readScoringNote } from "./scoring-note.ts";

export interface RunJudge extends JudgeId {
  /** The ids of the items that it graded. */
  items: string[];
  /** Never null after a trial planned with `licensedOnly`. */
  licence: Entry<Licence> | null;
}

/**
 * Who judged which items of a trial: nobody, for most. To correct for a judge's errors, pass what was measured
 * on its `items`, with `licence.confusion`, to `correctRate` or `correctDifference` of `@drift/stats/rogan-gladen`.
 */
export function runJudges(records: Records, run: string): RunJudge[] {
  return readScoringNote(records, run).judges.map((judge) => ({
    ...judge,
    licence: findLicence(records, judge),
  }));
}
