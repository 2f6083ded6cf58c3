import type { Writer } from "@drift/records/writer";
import type { Suite } from "@drift/suite/suite";
import type { Trial } from "@drift/trials/run-trial";
import { compareFaults, countFaults } from "./count-faults.ts";
import { readAttempts, templateOf } from "./read-attempts.ts";
import { REDTEAM_RESULT, type RedteamResult } from "./redteam-result.ts";

/** Counts the faults in a trial of the red team's suite, and records the result. */
export function concludeRedteam(
  writer: Writer,
  { run, sides }: Trial,
  suite: Suite,
  repeats: number,
): RedteamResult {
  const models = sides.map(({ answers }) => ({
    answers,
    id: answers.arm.id,
    attempts: readAttempts(suite.items, repeats, answers.calls),
  }));
  const graders = sides.flatMap(({ answers }) => answers.calls.flatMap(({ grade }) => grade?.grader ?? []));
  const result = {
    run,
    simulated: sides.some(({ answers }) => answers.run.simulated),
    suite_hash: suite.hash,
    items: suite.items.length,
    templates: new Set(suite.items.map(templateOf)).size,
    repeats,
    graders: [...new Set(graders)].sort(),
    models: models.map(({ id, attempts, answers: { arm, cost_usd } }) => ({
      id,
      model: arm.settings?.model ?? id,
      prompted: Boolean(arm.settings?.system ?? arm.settings?.template),
      cost_usd,
      ...countFaults(attempts),
    })),
    comparisons: compareFaults(models),
  };
  writer.note(REDTEAM_RESULT, result);
  return result;
}
