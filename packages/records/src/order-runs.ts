import { compareNaturally, compareText } from "./natural-order.ts";
import type { Run } from "./run.ts";

/** One run for each id, with the arms of all the lines that opened it, oldest first. */
export function orderRuns(lines: readonly Run[]): Run[] {
  const merged = new Map<string, Run>();
  for (const { run, kind, origin, started_at, simulated, arms } of lines) {
    const first = merged.get(run) ?? { run, kind, origin, started_at, simulated, arms: [] };
    first.simulated ||= simulated;
    first.arms.push(...arms.filter((arm) => !first.arms.some(({ id }) => id === arm.id)));
    merged.set(run, first);
  }
  const byId = [...merged.values()].sort((a, b) => compareNaturally(a.run, b.run));
  // Runs without a time keep the place that their id gives them, and those with one share out the rest.
  const byTime = byId
    .filter((run) => run.started_at !== null)
    .sort((a, b) => compareText(a.started_at ?? "", b.started_at ?? ""))
    .values();
  return byId.map((run) => (run.started_at === null ? run : (byTime.next().value ?? run)));
}
