import { contentHash } from "@drift/input/content-hash";
import type { Json } from "@drift/input/json";
import { quote } from "@drift/input/quote";
import type { ArmRun } from "../arm-run.ts";
import { ANSWER_COLUMNS, type AnswerColumn } from "../export/answer-columns.ts";
import { type AnswerRow, answerRows } from "../export/answer-rows.ts";

/** These are not the file's word on a call: they may come from the rest of the run, or from drift. */
const DERIVED: AnswerColumn[] = ["simulated", "item_hash", "sitting", "repeat"];
const GRADE: AnswerColumn[] = ["passed", "score"];

/** How two accounts of one arm's run differ, in a few words, or null if they say the same. */
export function firstDifference(stored: ArmRun, given: ArmRun): string | null {
  if (stored.calls.length !== given.calls.length)
    return `${stored.calls.length} calls, not ${given.calls.length}`;
  const storedRows = answerRows(stored);
  for (const row of answerRows(given)) {
    const other: AnswerRow = storedRows.next().value;
    // A newer grader may grade the same text otherwise.
    const regraded = row.answer !== null && row.scoring !== null && row.answer === other.answer;
    const column = ANSWER_COLUMNS.find(
      (name) =>
        !isSame(row[name], other[name]) && !DERIVED.includes(name) && !(regraded && GRADE.includes(name)),
    );
    if (column) return `item ${quote(String(row.item))} differs in ${column}`;
  }
  return null;
}

/** As CSV would show them, where 54 is "54" and nothing is "". */
function isSame(a: Json, b: Json): boolean {
  const shown = (value: Json) =>
    typeof value === "object" && value !== null ? contentHash(value) : String(value ?? "");
  return a === b || shown(a) === shown(b);
}
