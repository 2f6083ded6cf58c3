import type { Schedule } from "@drift/project/project";
import type { Records } from "@drift/records/records";
import { MARK, type Run } from "@drift/records/run";
import { addDays, type Day, dayOf, laterOf, periodOf } from "./calendar.ts";

/** What the schedule has run in one month or week. All of it shares one budget. */
export interface Cycle {
  /** The scheduled run, then any that an edit or a canary's alarm started. */
  runs: Run[];
  start: Day;
  /** When the next one is due. A run that began late in its period keeps the days that its sittings need. */
  next: Day;
}

/** The latest cycle in `history`, or null before the first. */
export function readCycle(records: Records, history: Run[], schedule: Schedule): Cycle | null {
  const counts = (run: Run): boolean => isScheduled(run) && !isDisowned(records, run);
  const latest = history.findLast((run) => run.origin === "schedule" && counts(run));
  if (latest === undefined) return null;
  const period = periodOf(startDay(latest), schedule.every);
  const runs = history.filter(
    (run) => periodOf(startDay(run), schedule.every).id === period.id && counts(run),
  );
  const start = startDay(runs[0] ?? latest);
  return { runs, start, next: laterOf(period.next, addDays(start, schedule.sittings)) };
}

export function isScheduled({ origin }: Run): boolean {
  return origin === "schedule" || origin === "canary_alarm";
}

export function startDay({ started_at }: Run): Day {
  return dayOf(started_at ?? new Date(0));
}

/** A run that a wrong clock dated in the future would stop the schedule until then. Marking it frees the schedule. */
function isDisowned(records: Records, run: Run): boolean {
  return records.entries(MARK, { run: run.run }).some(({ at }) => dayOf(at) < startDay(run));
}
