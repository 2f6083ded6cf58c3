import type { Records } from "@drift/records/records";
import type { Run } from "@drift/records/run";
import { type RunChoice, selectRun } from "@drift/records/select-run";

/** The run that the user named, those of a month, or every run of every kind. */
export function runsToReplay(records: Records, { run, month }: RunChoice): Run[] {
  if (run !== undefined) return [selectRun(records, { run })];
  const runs = (["monitor", "canary", "trial"] as const)
    .flatMap((kind) => records.runs(kind))
    .filter((each) => month === undefined || (each.started_at ?? each.run).startsWith(month));
  // With nothing to replay, or half a month's name, `selectRun` has the words for it.
  return runs.length > 0 && (month?.length ?? 7) === 7 ? runs : [selectRun(records, { month })];
}
