import { grade } from "@drift/graders/grade";
import type { Grade } from "@drift/graders/grading";
import { type Call, IMPORTED_GRADER } from "@drift/records/call";
import type { StoredItem } from "@drift/records/stored-suite";

/**
 * A stored answer's grade by today's grader. Null where it cannot be graded again: it never was graded,
 * it was graded elsewhere, or its text or key is sealed.
 */
export function gradeCall(item: StoredItem, call: Call): Grade | null {
  const { scoring, expected, threshold, input } = item;
  const { text, evidence } = call;
  if (!canGradeAgain(call) || text === null) return null;
  if (scoring === undefined || expected === undefined) return null;
  return grade(
    { scoring, expected, threshold, input },
    { text, evidence, vendorRefused: call.outcome === "refused" },
  );
}

export function canGradeAgain({ grade, text }: Call): boolean {
  return grade !== null && grade.grader !== IMPORTED_GRADER && text !== null;
}
