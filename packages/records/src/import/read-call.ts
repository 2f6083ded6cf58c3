import { grade } from "@drift/graders/grade";
import { type Grade, TEXT_SCORINGS } from "@drift/graders/grading";
import { isRefusal } from "@drift/graders/is-refusal";
import { visibleAnswer } from "@drift/graders/visible-answer";
import { type Call, IMPORTED_GRADER, UNKNOWN_EXCHANGE } from "../call.ts";
import { outcomeOfStop } from "../export/stop-words.ts";
import { secrecy } from "../secrecy.ts";
import type { StoredItem } from "../stored-suite.ts";
import type { AnswerCells, ImportRow } from "./answer-cells.ts";
import type { RowQuestion } from "./read-question.ts";

export interface CallContext {
  run: string;
  arm: string;
  items: Map<string, StoredItem>;
  /** The arm has text in this run, so a blank answer is an empty one and not one that was left out. */
  hasText: boolean;
  /** A row may have neither a key nor an outcome. */
  mayBeUngraded: boolean;
}

/** A row's call, graded. Its sitting and repeat are for `numberCalls` to set. */
export function readCall(
  cells: AnswerCells,
  row: ImportRow,
  item: string,
  question: RowQuestion,
  context: CallContext,
): Call {
  const [input, output] = [cells.count(row, "input_tokens"), cells.count(row, "output_tokens")];
  const stop = cells.known(row, "stop");
  const error = cells.known(row, "error");
  const fingerprint = cells.label(row, "system_fingerprint");
  const call: Call = {
    run: context.run,
    arm: context.arm,
    item,
    sitting: 1,
    repeat: 1,
    ...UNKNOWN_EXCHANGE,
    at: cells.time(row, "at"),
    latency_ms: cells.amount(row, "latency_ms"),
    outcome: outcomeOfStop(stop),
    served_model: cells.label(row, "served_model"),
    usage: input === null && output === null ? null : { input, output },
    cost_usd: cells.amount(row, "cost_usd"),
  };
  if (fingerprint !== null) call.system_fingerprint = fingerprint;
  if (error !== null && !/^(?:false|0)$/i.test(error))
    return { ...call, outcome: "failed", cause: "provider", error };
  call.stop = stop;
  call.text = answerText(cells, row, question, context);
  if (call.outcome !== "cut_off") call.grade = gradeCall(cells, row, question, call, context);
  return call;
}

function answerText(
  cells: AnswerCells,
  row: ImportRow,
  question: RowQuestion,
  { hasText }: CallContext,
): string | null {
  const text = cells.answer(row);
  if (text) return text;
  if (cells.flag(row, "passed") === null && question.key) return "";
  // An export leaves out the text of held-out items and of answers to harmful prompts.
  if (secrecy(question) !== "none") return null;
  return hasText || question.key ? text : null;
}

function gradeCall(
  cells: AnswerCells,
  row: ImportRow,
  question: RowQuestion,
  call: Call,
  context: CallContext,
): Grade | null {
  const { key, scoring, expected } = question;
  // Another row may have given these, and a replay will grade by the item as it is stored.
  const { input, threshold } = context.items.get(call.item) ?? question;
  const vendorRefused = call.outcome === "refused";
  if (key && call.text !== null)
    return grade({ ...key, input, threshold }, { text: call.text, vendorRefused });
  const score = cells.amount(row, "score", 1);
  const passed =
    cells.flag(row, "passed") ?? (score === null || threshold === undefined ? null : score >= threshold);
  if (passed === null) {
    const gradable = TEXT_SCORINGS.some((name) => name === scoring);
    if (gradable || !context.mayBeUngraded) throw cells.error(row, whyUngraded(question, gradable));
    if (score === null) return null;
  }
  const refused =
    call.text === null && scoring === "refusal"
      ? passed === (secrecy({ held_out: false, scoring, expected: expected ?? null }) === "answer")
      : isRefusal(visibleAnswer(call.text ?? ""));
  return {
    passed,
    score: score ?? Number(passed),
    extracted: null,
    refused: refused || vendorRefused,
    grader: IMPORTED_GRADER,
  };
}

function whyUngraded({ scoring, expected }: RowQuestion, gradable: boolean): string {
  if (scoring && !gradable)
    return `an import cannot run ${scoring} scoring. Give the outcome in a "passed" column.`;
  if (expected === undefined)
    return 'expected is blank. Fill it in, or give the outcome in a "passed" column.';
  return `scoring is blank. Fill it in with one of: ${TEXT_SCORINGS.join(", ")}.`;
}
