import { concludeRuns } from "@drift/analysis/conclude-runs";
import type { Project } from "@drift/project/project";
import { RUN_CLOSED } from "@drift/records/run";
import type { Writer } from "@drift/records/writer";
import { freeRunId, openRun } from "@drift/runner/open-run";
import { armProgress } from "@drift/runner/sitting-state";
import type { ReadyArm } from "@drift/runner/task";
import type { Suite } from "@drift/suite/suite";
import { periodOf } from "./calendar.ts";
import type { NextSitting, SchedulePlan } from "./plan-schedule.ts";
import type { Cycle } from "./read-cycle.ts";

type Reason = Extract<NextSitting["run"], string>;

/** Opens the runs that today's sittings need, for those of `arms` that are in none. */
export async function openScheduled(
  writer: Writer,
  { schedule, repeats, simulated }: Project,
  { arms: schedules, cycle, today }: SchedulePlan,
  suite: Suite,
  arms: ReadyArm[],
): Promise<void> {
  for (const reason of ["next_cycle", "joins", "edited", "alarm"] satisfies Reason[]) {
    const plans = arms
      .filter(({ id }) =>
        schedules.some(({ arm, next }) => arm.id === id && next.run === reason && next.day <= today),
      )
      .map((arm) => ({ arm, suite, repeats, sittings: schedule.sittings }));
    if (plans.length === 0) continue;
    const joined =
      reason === "joins" ? cycle?.runs.findLast(({ origin }) => origin === "schedule") : undefined;
    const run = joined?.run ?? freeRunId(writer, periodOf(today, schedule.every).id);
    const origin = reason === "alarm" ? "canary_alarm" : "schedule";
    await openRun(writer, { run, kind: "monitor", origin, simulated }, plans);
  }
}

/** Closes what a cycle left unfinished, and returns the ids of those runs. */
export async function closeCycle(writer: Writer, { runs }: Cycle, conclude: boolean): Promise<string[]> {
  const { records } = writer;
  const open = runs.filter(
    ({ run, arms }) =>
      arms.some((arm) => armProgress(records, run, arm).next !== null) &&
      records.entries(RUN_CLOSED, { run }).length === 0,
  );
  for (const { run } of open) writer.note(RUN_CLOSED, { run, reason: "The next run became due." });
  if (conclude && open[0]) await concludeRuns(writer, open[0].run);
  return open.map(({ run }) => run);
}
