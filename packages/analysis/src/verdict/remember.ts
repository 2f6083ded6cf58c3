import type { BaselineRun, Incident } from "./judgement.ts";
import { type Day, POOLED_RUNS, partsOf, repeatsOf } from "./timeline.ts";

/** These days, as runs of a baseline. */
export function toBaseline(days: readonly Day[], incidents: readonly Incident[]): BaselineRun[] {
  return partsOf(days).map((part) => ({
    ...part,
    repeats: repeatsOf(days.filter((day) => day.run === part.run)),
    incidents: part.sittings.filter((number) =>
      incidents.some(({ run, sitting }) => run === part.run && sitting === number),
    ),
  }));
}

/** Of each shape of run, only the oldest and the pooled ones will ever be read again. */
export function extendBaseline(
  baseline: readonly BaselineRun[],
  added: readonly BaselineRun[],
): BaselineRun[] {
  const runs = [...baseline, ...added];
  return runs.filter((run) => {
    const alike = runs.filter(({ repeats }) => repeats === run.repeats);
    return run === alike[0] || alike.slice(-POOLED_RUNS).includes(run);
  });
}
