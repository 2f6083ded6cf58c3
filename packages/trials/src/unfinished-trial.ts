import type { Records } from "@drift/records/records";
import type { Run, RunArm } from "@drift/records/run";
import { type ArmPlan, describeEdit } from "@drift/runner/open-run";
import { armProgress } from "@drift/runner/sitting-state";

/** After this, its answers would say more about the past than about the models now. */
export const RESUMABLE_MS = 7 * 24 * 60 * 60 * 1000;
const MOST_UNSCORED = 0.1;

/** The id of the latest trial of the same plan, if it stopped short and is recent. */
export function unfinishedTrial(
  records: Records,
  purpose: string,
  plans: ArmPlan[],
  now: Date,
): string | null {
  const last = records
    .runs("trial")
    .findLast((run) => run.run.startsWith(`${purpose}-`) && isSamePlan(run, plans));
  if (!last?.started_at || now.getTime() - Date.parse(last.started_at) > RESUMABLE_MS) return null;
  const stoppedShort = last.arms.some((arm) => armProgress(records, last.run, arm).next !== null);
  return stoppedShort && !last.arms.some((arm) => lacksVerdicts(records, last.run, arm)) ? last.run : null;
}

/** An answer is scored once, so those that came while a judge was down would stay without a verdict. */
function lacksVerdicts(records: Records, run: string, { id, suite, repeats }: RunArm): boolean {
  const unscored = records.armRun(run, id)?.calls.filter(({ grade }) => grade?.passed === null) ?? [];
  return unscored.length > MOST_UNSCORED * records.suite(suite).items.length * repeats;
}

function isSamePlan({ arms }: Run, plans: ArmPlan[]): boolean {
  return (
    arms.length === plans.length &&
    plans.every((plan) =>
      arms.some(
        (arm) =>
          arm.id === plan.arm.id &&
          arm.repeats === plan.repeats &&
          describeEdit(arm, plan.arm, plan.suite.hash) === null,
      ),
    )
  );
}
