import { readScoringNote, type ScoringNote } from "@drift/analysis/judges/scoring-note";
import { InputError } from "@drift/input/input-error";
import type { ArmRun } from "@drift/records/arm-run";
import { Budget } from "@drift/runner/budget";
import { makeSittings } from "@drift/runner/make-sittings";
import { freeRunId, openRun } from "@drift/runner/open-run";
import { requireKeys, requirePrices } from "@drift/runner/ready-arm";
import { remainingBudget } from "@drift/runner/remaining-budget";
import type { ReadyArm, RunContext, SittingResult } from "@drift/runner/task";
import type { Suite } from "@drift/suite/suite";
import { openExaminer, type ScoringPlan } from "./examine/open-examiner.ts";
import { reuseAnswers } from "./reuse-answers.ts";
import { withSuiteParams } from "./suite-params.ts";
import { unfinishedTrial } from "./unfinished-trial.ts";

export interface TrialSide {
  arm: ReadyArm;
  suite: Suite;
  repeats: number;
}

export interface TrialPlan extends ScoringPlan {
  /** The start of the run's id, such as `compare`. */
  purpose: string;
  /** Each with its own arm id. */
  sides: TrialSide[];
  simulated: boolean;
  /** Pass the same one to every trial that shares a limit. */
  budget?: Budget | undefined;
  /** Goes on with the last trial of this very plan, if it stopped short. What it spent counts against the budget. */
  resume?: boolean | undefined;
  /** Takes each item's first answer from earlier trials, where they have one. */
  cache?: boolean | undefined;
  /** As a task's. By default 1, so that a few failed calls leave the trial finished. */
  tolerance?: number | undefined;
}

export interface Trial {
  run: string;
  resumed: boolean;
  /** In the order of the plan's sides. `dropped` names the suite's `model_params` that were not sent. */
  sides: { answers: ArmRun; stopped: SittingResult["stopped"]; dropped: string[] }[];
  /** What its reports must say of the scorers, and what they cost. */
  scoring: ScoringNote;
}

/** Asks each side its suite now, in one sitting, and records the answers outside the monitor's history. */
export async function runTrial(context: RunContext, plan: TrialPlan): Promise<Trial> {
  const { writer } = context;
  const { purpose, sides, simulated, budget = new Budget(null), tolerance = 1 } = plan;
  const arms = sides.map(({ arm }) => arm);
  const batched = arms.find(({ settings }) => settings.mode === "batch");
  if (batched)
    throw new InputError(
      `Arm "${batched.id}" is in batch mode, and this needs its answers now. Add a live arm for it.`,
    );
  requireKeys(arms);
  if (budget.limit !== null) requirePrices(arms);

  const plans = sides.map((side) => ({ ...side, ...withSuiteParams(side.arm, side.suite), sittings: 1 }));
  const unfinished = plan.resume ? unfinishedTrial(writer.records, purpose, plans, writer.now()) : null;
  const run = unfinished ?? freeRunId(writer, `${purpose}-${writer.now().toISOString().slice(0, 10)}`);
  if (unfinished) budget.spent += remainingBudget(writer.records, budget.limit, [run]).spent;
  const examiner = await openExaminer(context, run, sides, budget, plan);
  let results: SittingResult[];
  try {
    await openRun(writer, { run, kind: "trial", origin: "hand", simulated }, plans);
    examiner.begin();
    if (plan.cache && !unfinished) await reuseAnswers(writer, run, plans);
    const tasks = plans.map((side) => ({ ...side, run, sitting: 1, budget, tolerance }));
    results = await makeSittings(examiner.context, tasks);
  } finally {
    await examiner.close();
  }
  return {
    run,
    resumed: unfinished !== null,
    sides: results.map(({ arm, stopped }, place) => ({
      answers: writer.records.armRun(run, arm) as ArmRun,
      stopped,
      dropped: plans[place]?.dropped ?? [],
    })),
    scoring: readScoringNote(writer.records, run),
  };
}
