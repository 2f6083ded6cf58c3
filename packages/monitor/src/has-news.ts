import { standingConclusion } from "@drift/analysis/summary/conclusion";
import type { Records } from "@drift/records/records";
import type { Run } from "@drift/records/run";
import { armProgress } from "@drift/runner/sitting-state";

/** Whether an arm has finished that the run's recorded summary does not show as finished. */
export function hasNews(records: Records, { run, arms }: Run): boolean {
  const finished = arms.filter((arm) => armProgress(records, run, arm).next === null);
  if (finished.length === 0) return false;
  const told = standingConclusion(records, run)?.summary.arms ?? [];
  return finished.some(({ id }) => !told.some((arm) => arm.id === id && arm.finished));
}
