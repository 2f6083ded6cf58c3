import { TEXT_SCORINGS } from "@drift/graders/grading";
import type { Json } from "@drift/input/json";
import type { ArmRun } from "../arm-run.ts";
import { type Call, IMPORTED_GRADER } from "../call.ts";
import { canaryDay } from "../run.ts";
import { secrecy } from "../secrecy.ts";
import type { StoredItem } from "../stored-suite.ts";
import type { AnswerColumn } from "./answer-columns.ts";
import { itemDetails } from "./item-details.ts";
import { stopOfOutcome } from "./stop-words.ts";

export type AnswerRow = Record<AnswerColumn, Json>;

/**
 * A row for each call that counts. Held-out items and answers to harmful prompts never give their text.
 * Pass `withText: false` for an arm that is not published: its rows then hold no prompt, key or answer.
 */
export function* answerRows(
  { run, arm, suite, calls }: ArmRun,
  { withText = true } = {},
): Generator<AnswerRow> {
  const items = new Map(suite.items.map((item) => [item.id, item]));
  for (const call of calls) {
    const item = items.get(call.item);
    const question = withText && item && !item.held_out ? item : undefined;
    const open = question !== undefined && secrecy(question) === "none" && !call.sealed;
    yield {
      run: run.kind === "canary" ? canaryDay(run.run) : run.run,
      arm: arm.id,
      role: arm.role,
      item: call.item,
      block: item?.block ?? null,
      sitting: call.sitting,
      repeat: call.repeat,
      at: call.at,
      input: question?.input ?? null,
      expected: question?.expected ?? null,
      scoring: question?.scoring && !(open && wouldBeRegraded(question, call)) ? question.scoring : null,
      threshold: question?.threshold ?? null,
      answer: open ? call.text : null,
      passed: call.grade?.passed ?? null,
      score: call.grade?.score ?? null,
      stop: call.outcome === "failed" ? null : stopOfOutcome(call.outcome, call.stop ?? null),
      error: call.outcome === "failed" ? (open && call.error?.trim()) || (call.cause ?? "provider") : null,
      served_model: call.served_model,
      system_fingerprint: call.system_fingerprint ?? null,
      input_tokens: call.usage?.input ?? null,
      output_tokens: call.usage?.output ?? null,
      cost_usd: call.cost_usd,
      latency_ms: call.latency_ms,
      held_out: item?.held_out ?? false,
      simulated: run.simulated,
      item_details: question ? itemDetails(question) : null,
      item_hash: item?.hash ?? null,
    };
  }
}

/** Naming the scoring of an outcome that was graded elsewhere would have the next import grade it afresh. */
function wouldBeRegraded({ scoring }: StoredItem, { grade }: Call): boolean {
  return grade?.grader === IMPORTED_GRADER && TEXT_SCORINGS.some((name) => name === scoring);
}
