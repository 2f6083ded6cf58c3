import type { Records } from "@drift/records/records";
import type { Run } from "@drift/records/run";
import { type ArmPlan, describeEdit } from "@drift/runner/open-run";
import { armProgress } from "@drift/runner/sitting-state";

/** After this, its answers would say more about the past than about the models now. */
const RESUMABLE_MS = 7 * 24 * 60 * 60 * 1000;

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
  return last.arms.some((arm) => armProgress(records, last.run, arm).next !== null) ? last.run : null;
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
