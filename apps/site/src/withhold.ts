import type { Change } from "@drift/analysis/change";
import type { ArmSummary, RunSummary } from "@drift/analysis/run-summary";
import type { Run } from "@drift/records/run";

/** Whether the items that an arm was asked in a run may be shown. */
export type MayPublish = (run: string, arm: string) => boolean;

/** Turning `publish` off also takes back what the arm's earlier runs had published. */
export function publishingRule(runs: Run[], canaries: Run[]): MayPublish {
  const byArm = (runs: Run[]) => {
    const latest = new Map(runs.flatMap(({ arms }) => arms.map(({ id, publish }) => [id, publish] as const)));
    return runs.map(({ run, arms }) => {
      const open = arms.filter(({ id, publish }) => publish && latest.get(id));
      return [run, new Set(open.map(({ id }) => id))] as const;
    });
  };
  const allowed = new Map([...byArm(runs), ...byArm(canaries)]);
  return (run, arm) => allowed.get(run)?.has(arm) ?? false;
}

// Summaries and changes hold no prompt, but they name items, and an item's id may well be its question.

export function withholdFromRun(run: RunSummary, mayPublish: MayPublish): RunSummary {
  return { ...run, arms: run.arms.map((arm) => (mayPublish(run.run, arm.id) ? arm : withoutItems(arm))) };
}

export function withholdFromChange(change: Change, mayPublish: MayPublish): Change {
  const parts = [change, ...change.evidence].flatMap(({ before, after }) => [...before, ...after]);
  if (parts.every(({ run }) => mayPublish(run, change.arm))) return change;
  return { ...change, items: [], evidence: change.evidence.map((finding) => ({ ...finding, items: [] })) };
}

function withoutItems(arm: ArmSummary): ArmSummary {
  if (arm.measures === null) return arm;
  const { accuracy, answers, wording, fingerprint } = arm.measures;
  return {
    ...arm,
    measures: {
      accuracy: { ...accuracy, items: [] },
      answers: { ...answers, items: [] },
      wording: { ...wording, items: [] },
      fingerprint,
    },
  };
}
