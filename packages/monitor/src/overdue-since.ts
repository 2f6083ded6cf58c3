import type { Project } from "@drift/project/project";
import type { Records } from "@drift/records/records";
import { armProgress } from "@drift/runner/sitting-state";
import { addDays, type Day, dayOf, laterOf, periodOf } from "./calendar.ts";
import { type ArmSchedule, findArm, isEdited, isMarked, type SchedulePlan } from "./plan-schedule.ts";
import { isScheduled, startDay } from "./read-cycle.ts";

/** A sitting may come at any hour of its day, and one missed day is no alarm. */
export const DAYS_OF_GRACE = 2;

/** The day on which an arm fell overdue, or null if it is not. A new period does not move it. */
export function overdueSince(
  records: Records,
  project: Project,
  plan: SchedulePlan,
  { arm, next }: ArmSchedule,
): Day | null {
  const { cycle, history, today } = plan;
  if (cycle === null || next.day > today) return null;
  let owed = next.day;
  for (const run of history.filter(isScheduled).reverse()) {
    const recorded = findArm(run, arm);
    if (!recorded) continue;
    const { made, next: sitting } = armProgress(records, run.run, recorded);
    const last = made.at(-1);
    const free = last === undefined ? startDay(run) : addDays(dayOf(last), 1);
    const over = sitting === null || isEdited(recorded, arm) || isMarked(records, run, arm);
    const day = over ? laterOf(free, periodOf(startDay(run), project.schedule.every).next) : free;
    if (day < owed) owed = day;
    if (over || last !== undefined) break;
  }
  // A run that has just been opened gets its days of grace, whatever came before it.
  const late = addDays(next.run === "next_cycle" ? owed : next.day, DAYS_OF_GRACE) <= today;
  return late ? addDays(owed, DAYS_OF_GRACE) : null;
}
