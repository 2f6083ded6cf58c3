import { randomBytes } from "node:crypto";
import { findLicence } from "@drift/analysis/judges/licence";
import { InputError } from "@drift/input/input-error";
import type { Arm, Project } from "@drift/project/project";
import type { ArmRun } from "@drift/records/arm-run";
import type { Records } from "@drift/records/records";
import { Budget } from "@drift/runner/budget";
import { readyArms, requireKeys } from "@drift/runner/ready-arm";
import type { RunContext } from "@drift/runner/task";
import type { Confusion } from "@drift/stats/cohens-kappa";
import { suiteJudges } from "../examine/suite-judges.ts";
import type { ComparisonPlan } from "../plan-comparison.ts";
import type { NamedSuite } from "../resolve-suite.ts";
import { runComparison } from "../run-comparison.ts";

export interface GateAnswers {
  run: string;
  sides: ArmRun[];
  /** The errors of each judged item's judge, by the item's id. */
  judges: Map<string, Confusion>;
  notes: string[];
}

/** Checks keys, and writes nothing. A gate needs its answers now, so an arm in batch mode is asked live. */
export async function planGate(
  project: Project,
  { suite, path }: NamedSuite,
  arms: Arm[],
  repeats: number,
  { env, now }: { env: RunContext["env"]; now: Date },
): Promise<ComparisonPlan> {
  const live = arms.map((arm): Arm => ({ ...arm, settings: { ...arm.settings, mode: "live" } }));
  const ready = await readyArms(live, env, now);
  requireKeys(ready);
  return {
    // Gates on different branches must not share an id, and nobody may plant answers for one in advance.
    purpose: `gate-${randomBytes(4).toString("hex")}`,
    sides: ready.map((arm) => ({ arm, suite, repeats })),
    simulated: project.simulated,
    budget: new Budget(project.budget_usd),
    project,
    suitePath: path,
    disclosures: suite.locked.length > 0 ? [`Held-out items were left out: ${suite.locked.length}.`] : [],
  };
}

/** Makes a gate's calls. `licences` opens the record whose licences count, and only if the suite has a judge. */
export async function askForGate(
  context: RunContext,
  plan: ComparisonPlan,
  licences: () => Records,
): Promise<GateAnswers> {
  const { suite } = plan.sides[0] as ComparisonPlan["sides"][number];
  const judges = new Map<string, Confusion>();
  for (const { id, items } of await suiteJudges(context, suite, plan.project ?? null)) {
    const licence = findLicence(licences(), id);
    if (!licence) {
      throw new InputError(
        `The judge ${id.model} has no licence for rubric ${id.rubric_hash}. Label some answers with "drift label", run "drift judge license", and commit records/ to the base branch.`,
      );
    }
    for (const item of items) judges.set(item.id, licence.confusion);
  }
  const { run, sources } = await runComparison(context, plan);
  // The stored suite also lists the held-out items that could not be asked.
  return {
    run,
    sides: sources.map(({ answers }) => ({ ...answers, suite })),
    judges,
    notes: [
      ...sources.flatMap(({ answers, stopped }) =>
        stopped ? `${answers.arm.id} stopped short. ${stopped}` : [],
      ),
      ...(sources[0]?.disclosures ?? []),
      ...(judges.size > 0
        ? ["Rates are corrected for the judge's errors, which may differ on this model's answers."]
        : []),
    ],
  };
}
