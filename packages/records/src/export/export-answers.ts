import { InputError } from "@drift/input/input-error";
import { quote } from "@drift/input/quote";
import type { Records } from "../records.ts";
import { canaryRunId, MARK, type Run } from "../run.ts";
import { selectRun } from "../select-run.ts";
import { type AnswerRow, answerRows } from "./answer-rows.ts";

export interface ExportChoice {
  run?: string | undefined;
  arm?: string | undefined;
  /** The canary's days in place of the runs. */
  canary?: boolean | undefined;
}

/** The rows of the chosen runs, oldest first, read one arm at a time; and what the rows cannot say. */
export function exportAnswers(
  records: Records,
  choice: ExportChoice,
): { rows: Iterable<AnswerRow>; notes: string[] } {
  const all = chooseRuns(records, choice).flatMap(({ run, arms }) =>
    arms.map(({ id }) => ({ run, arm: id })),
  );
  const chosen = all.filter(({ arm }) => choice.arm === undefined || arm === choice.arm);
  if (choice.arm !== undefined && chosen.length === 0) {
    const arms = [...new Set(all.map(({ arm }) => arm))].join(", ");
    throw new InputError(`There is no arm ${quote(choice.arm)} to export. The arms are: ${arms}.`);
  }
  const notes = records
    .entries(MARK)
    .filter((mark) => chosen.some(({ run, arm }) => run === mark.run && (mark.arm ?? arm) === arm))
    .map(
      ({ run, arm, reason }) =>
        `Run ${run}${arm ? `, arm ${arm},` : ""} is exported, but is marked bad: ${quote(reason)}.`,
    );
  function* rows(): Generator<AnswerRow> {
    for (const { run, arm } of chosen) {
      const armRun = records.armRun(run, arm);
      if (armRun) yield* answerRows(armRun);
    }
  }
  return { rows: rows(), notes };
}

function chooseRuns(records: Records, { run, canary }: ExportChoice): Run[] {
  if (!canary) {
    const chosen = selectRun(records, { run });
    return run === undefined ? records.runs("monitor") : [chosen];
  }
  const days = records
    .runs("canary")
    .filter((day) => run === undefined || [run, canaryRunId(run)].includes(day.run));
  if (days.length > 0) return days;
  const which = run === undefined ? "yet" : `for ${quote(run)}`;
  throw new InputError(`There are no canary answers ${which}. Leave out --canary to export the runs.`);
}
