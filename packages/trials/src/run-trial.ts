import { InputError } from "@drift/input/input-error";
import type { ArmRun } from "@drift/records/arm-run";
import { Budget } from "@drift/runner/budget";
import { makeSittings } from "@drift/runner/make-sittings";
import { freeRunId, openRun } from "@drift/runner/open-run";
import { requireKeys, requirePrices } from "@drift/runner/ready-arm";
import type { ReadyArm, RunContext, SittingResult } from "@drift/runner/task";
import type { Suite } from "@drift/suite/suite";

export interface TrialSide {
  arm: ReadyArm;
  suite: Suite;
  repeats: number;
}

export interface TrialPlan {
  /** The start of the run's id, such as `compare`. */
  purpose: string;
  /** Each with its own arm id. */
  sides: TrialSide[];
  simulated: boolean;
  /** Pass the same one to every trial that shares a limit. */
  budget?: Budget | undefined;
}

export interface Trial {
  run: string;
  /** In the order of the plan's sides. */
  sides: { answers: ArmRun; stopped: SittingResult["stopped"] }[];
}

/** Asks each side its suite now, in one sitting, and records the answers outside the monitor's history. */
export async function runTrial(context: RunContext, plan: TrialPlan): Promise<Trial> {
  const { writer } = context;
  const { purpose, sides, simulated, budget = new Budget(null) } = plan;
  const arms = sides.map(({ arm }) => arm);
  const batched = arms.find(({ settings }) => settings.mode === "batch");
  if (batched)
    throw new InputError(
      `Arm "${batched.id}" is in batch mode, and this needs its answers now. Add a live arm for it.`,
    );
  requireKeys(arms);
  if (budget.limit !== null) requirePrices(arms);

  const run = freeRunId(writer, `${purpose}-${writer.now().toISOString().slice(0, 10)}`);
  const plans = sides.map((side) => ({ ...side, sittings: 1 }));
  await openRun(writer, { run, kind: "trial", origin: "hand", simulated }, plans);
  const tasks = plans.map((side) => ({ ...side, run, sitting: 1, budget, tolerance: 1 }));
  const results = await makeSittings(context, tasks);
  return {
    run,
    sides: results.map(({ arm, stopped }) => ({
      answers: writer.records.armRun(run, arm) as ArmRun,
      stopped,
    })),
  };
}
