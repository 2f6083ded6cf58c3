import { InputError } from "@drift/input/input-error";
import { quote } from "@drift/input/quote";
import { shortPath } from "@drift/input/short-path";
import type { Arm, Project } from "@drift/project/project";
import { readIdentities } from "@drift/records/keyring";
import { openLocalExaminer } from "@drift/runner/examine/open-local-examiner";
import { readyArms, requirePrices } from "@drift/runner/ready-arm";
import type { ReadyArm, RunContext } from "@drift/runner/task";
import { loadFrozenSuite } from "@drift/suite/load-frozen-suite";
import type { Suite } from "@drift/suite/suite";

/** The frozen suite, if it is fit for a record that must mean the same in ten years. */
export async function loadMonitorSuite({ suite: path }: Project, env: RunContext["env"]): Promise<Suite> {
  const suite = await loadFrozenSuite(path, readIdentities(env));
  const judged = suite.items.find(({ scoring }) => scoring === "semantic" || scoring === "llm_judge");
  if (judged) {
    throw new InputError(
      `item ${quote(judged.id)} is scored by ${judged.scoring}, and a model that grades can drift too. Give it a scoring that a program does, or use this suite with "drift compare".`,
      { file: shortPath(path) },
    );
  }
  // A missing sandbox or a scorer that does not load is refused now, before anything is written or paid for.
  await (await openLocalExaminer(suite, path)).close();
  return suite;
}

/** The arms with these ids, or all of them. */
export function chooseArms({ arms }: Project, ids: string[] = []): Arm[] {
  const known = arms.map(({ id }) => id);
  const unknown = ids.find((id) => !known.includes(id));
  if (unknown === undefined) return arms.filter(({ id }) => ids.length === 0 || ids.includes(id));
  throw new InputError(`drift.yaml has no arm "${unknown}". Its arms are: ${known.join(", ")}.`);
}

export async function pricedArms(
  project: Project,
  arms: Arm[],
  env: RunContext["env"],
  now: Date,
): Promise<ReadyArm[]> {
  const ready = await readyArms(arms, env, now);
  if (project.budget_usd !== null) requirePrices(ready);
  return ready;
}
