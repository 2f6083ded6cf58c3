import type { Records } from "./records.ts";
import type { Run } from "./run.ts";
import { type RunChoice, selectRun } from "./select-run.ts";

/** The run that the user named, those of a month, or every run of every kind. */
export function selectRuns(records: Records, { run, month }: RunChoice): Run[] {
  if (run !== undefined) return [selectRun(records, { run })];
  const runs = (["monitor", "canary", "trial"] as const)
    .flatMap((kind) => records.runs(kind))
    .filter((each) => month === undefined || (each.started_at ?? each.run).startsWith(month));
  // With no run, or half a month's name, `selectRun` has the words for it.
  return runs.length > 0 && (month?.length ?? 7) === 7 ? runs : [selectRun(records, { month })];
}
