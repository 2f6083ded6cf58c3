import { requireSubgroups } from "@drift/analysis/compare/subgroups";
import type { Project } from "@drift/project/project";
import { Budget } from "@drift/runner/budget";
import { requireKeys } from "@drift/runner/ready-arm";
import type { RunContext } from "@drift/runner/task";
import { withContextRot } from "./context-rot.ts";
import { type ArmChoice, resolveArms } from "./resolve-arms.ts";
import { resolveSuite } from "./resolve-suite.ts";
import type { TrialPlan } from "./run-trial.ts";
import { withJudge } from "./with-judge.ts";

export interface AskOptions {
  suite?: string | undefined;
  repeats?: number | undefined;
  contextRot?: boolean | undefined;
  /** In place of the suite's. */
  judgeModel?: string | undefined;
  subgroup?: string | undefined;
  /** In US$. By default the project's. */
  budget?: number | undefined;
  cache?: boolean | undefined;
  new?: boolean | undefined;
}

export interface ComparisonPlan extends TrialPlan {
  disclosures: string[];
}

/** Checks all that the user gave, and writes nothing. */
export async function planComparison(
  purpose: string,
  choices: readonly ArmChoice[],
  options: AskOptions,
  { project, env, now }: { project: Project | null; env: RunContext["env"]; now: Date },
): Promise<ComparisonPlan> {
  const { suite: written, path: suitePath } = await resolveSuite(options.suite, project, env);
  const adapted = options.judgeModel === undefined ? written : withJudge(written, options.judgeModel);
  const suite = options.contextRot ? withContextRot(adapted) : adapted;
  requireSubgroups(suite.items, options.subgroup);
  const arms = await resolveArms(choices, project, env, now);
  requireKeys(arms);
  const heldOut = written.locked.length + written.items.filter((item) => item.held_out).length;
  const leftOut = options.contextRot ? heldOut : written.locked.length;
  return {
    purpose,
    project,
    suitePath,
    sides: arms.map((arm) => ({ arm, suite, repeats: options.repeats ?? 1 })),
    simulated: project?.simulated ?? false,
    budget: new Budget(options.budget ?? project?.budget_usd ?? null),
    resume: !options.new,
    cache: options.cache,
    disclosures: [
      options.contextRot &&
        "Each item was asked among about 0, 2,000, 8,000 and 32,000 tokens of made-up notes. The four count as one item.",
      leftOut > 0 && `Held-out items were left out: ${leftOut}.`,
    ].filter((each) => typeof each === "string"),
  };
}
