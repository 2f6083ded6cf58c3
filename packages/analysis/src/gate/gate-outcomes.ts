import { contentHash } from "@drift/input/content-hash";
import { InputError } from "@drift/input/input-error";
import { quote } from "@drift/input/quote";
import type { ArmRun } from "@drift/records/arm-run";
import type { Answers } from "@drift/records/import/read-answers";
import type { Decision, GateLimits } from "./decision.ts";
import { ruleOn } from "./rule-on.ts";

const MOST_NAMED = 5;

/** Decides from answers that were gathered elsewhere, whose arms are `baseline` and `candidate`. */
export function gateOutcomes(answers: Answers, limits: GateLimits): Decision {
  const [before, after] = [findSide(answers, "baseline"), findSide(answers, "candidate")];
  // A misspelt arm would otherwise take its rows out of the decision.
  const stray = answers.armRuns.find((each) => each !== before && each !== after);
  if (stray) {
    const message = `the arm ${quote(stray.arm.id)} is neither baseline nor candidate. Correct or remove its rows.`;
    throw new InputError(message, { file: answers.file });
  }
  const grades = [before, after].map(({ calls }) =>
    calls.map(({ item, grade }) => [item, grade?.passed ?? null]),
  );
  return {
    ...ruleOn(before, after, limits),
    run: `outcomes-${contentHash(grades).slice(0, 8)}`,
    arm: null,
    suite_hash: before.suite.hash,
    repeats: Math.min(before.arm.repeats, after.arm.repeats),
    base: null,
    simulated: before.run.simulated || after.run.simulated,
    imported: true,
    notes: [],
  };
}

function findSide({ armRuns, file }: Answers, name: string): ArmRun {
  const [found, ...others] = armRuns.filter(({ arm }) => arm.id.toLowerCase() === name);
  if (found && others.length === 0) return found;
  const listed = (ids: string[]): string =>
    [...new Set(ids)]
      .slice(0, MOST_NAMED)
      .map((id) => quote(id))
      .join(", ");
  throw new InputError(
    found
      ? `the arm "${name}" is in several runs: ${listed([found, ...others].map(({ run }) => run.run))}. Keep one, or give them one run and number them in a "repeat" column.`
      : `there is no arm "${name}", only ${listed(armRuns.map(({ arm }) => arm.id))}. Write baseline or candidate in the "arm" column.`,
    { file },
  );
}
