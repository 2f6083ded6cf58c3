import type { Project } from "@drift/project/project";
import type { Records } from "@drift/records/records";
import { canaryRunId, RUN_CLOSED, type Run } from "@drift/records/run";
import { listBatches } from "@drift/runner/batch-log";
import { armProgress } from "@drift/runner/sitting-state";
import { addDays, type Day, laterOf, periodOf, startOf } from "./calendar.ts";
import { recordedEnd } from "./model-end.ts";
import { DAYS_OF_GRACE, overdueSince } from "./overdue-since.ts";
import { type ArmSchedule, findArm, planSchedule, type SchedulePlan } from "./plan-schedule.ts";
import type { ArmStatus, Owed, Status } from "./status.ts";

/** Where the schedule stands, from the ledger alone. */
export function readStatus(records: Records, project: Project, now: Date): Status {
  const plan = planSchedule(records, project, now);
  const { today, history, cycle } = plan;
  const atOrAfterNow = (day: Day): string => (day <= today ? now.toISOString() : startOf(day));
  const active = plan.arms.filter(({ givenUp }) => !givenUp);
  const nextDay = active.map(({ next }) => next.day).sort()[0] ?? cycle?.next ?? today;
  const latest = history.at(-1);
  const verdictDay = firstVerdictDay(records, plan, project);
  return {
    now: now.toISOString(),
    run: latest
      ? {
          run: latest.run,
          origin: latest.origin,
          started_at: latest.started_at,
          state: runState(records, plan, latest),
        }
      : null,
    scheduled: cycle !== null,
    owed: plan.ahead ? [] : plan.arms.flatMap((arm) => owedBy(records, project, today, arm)),
    next_sitting_at: atOrAfterNow(nextDay),
    next_run_at: atOrAfterNow(cycle?.next ?? today),
    overdue_at: cycle && startOf(addDays(nextDay, DAYS_OF_GRACE)),
    first_verdict_at: verdictDay && atOrAfterNow(verdictDay),
    arms: plan.arms.map((arm) => armStatus(records, project, plan, arm)),
  };
}

function runState(records: Records, { arms }: SchedulePlan, run: Run): NonNullable<Status["run"]>["state"] {
  const retired = new Set(arms.flatMap(({ arm, failure }) => (failure?.retired ? arm.id : [])));
  const done = run.arms.every(
    (arm) => retired.has(arm.id) || armProgress(records, run.run, arm).next === null,
  );
  if (done || run.origin === "import") return "complete";
  return records.entries(RUN_CLOSED, { run: run.run }).length > 0 ? "incomplete" : "open";
}

function owedBy(
  records: Records,
  project: Project,
  today: Day,
  { arm, next, canaryOwed }: ArmSchedule,
): Owed[] {
  const owed: Owed[] = [];
  if (next.day <= today) {
    const run = typeof next.run === "string" ? periodOf(today, project.schedule.every).id : next.run.id;
    const waits = typeof next.run !== "string" && listBatches(records, run, arm.id).some(({ open }) => open);
    owed.push({ what: waits ? "batch" : "sitting", arm: arm.id, run, sitting: next.sitting });
  }
  if (canaryOwed) owed.push({ what: "canary", arm: arm.id, run: canaryRunId(today), sitting: 1 });
  return owed;
}

function armStatus(records: Records, project: Project, plan: SchedulePlan, schedule: ArmSchedule): ArmStatus {
  const { arm, failure } = schedule;
  let run: ArmStatus["run"] = null;
  let measured: string | null = null;
  for (const each of plan.history.toReversed()) {
    const recorded = findArm(each, arm);
    if (!recorded) continue;
    const imported = each.origin === "import";
    const { made } = armProgress(records, each.run, recorded);
    run ??= { run: each.run, made: imported ? recorded.sittings : made.length, sittings: recorded.sittings };
    measured = imported ? each.started_at : (made.at(-1) ?? null);
    if (measured !== null) break;
  }
  const overdue = overdueSince(records, project, plan, schedule);
  const usual = run === null ? "new" : run.made < run.sittings ? "running" : "resting";
  return {
    id: arm.id,
    role: arm.role,
    model: arm.settings.model,
    state: failure ? (failure.retired ? "retired" : "failed") : overdue ? "overdue" : usual,
    since: failure?.since ?? (overdue && startOf(overdue)),
    stopped: failure?.stopped ?? null,
    run,
    last_measured_at: measured,
    ends_at: recordedEnd(records, arm),
  };
}

/** A verdict needs two whole runs of an arm. Null once an arm has them. */
function firstVerdictDay(
  records: Records,
  { arms, history, cycle, today }: SchedulePlan,
  project: Project,
): Day | null {
  const { every, sittings } = project.schedule;
  const days: Day[] = [];
  for (const { arm, next } of arms) {
    let whole = 0;
    for (const run of history) {
      const recorded = findArm(run, arm);
      if (recorded && (run.origin === "import" || armProgress(records, run.run, recorded).next === null))
        whole += 1;
      if (whole === 2) return null;
    }
    const from = laterOf(next.day, today);
    const end = addDays(from, sittings - next.sitting);
    const following = cycle && next.run !== "next_cycle" ? cycle.next : periodOf(from, every).next;
    days.push(whole === 1 ? end : addDays(laterOf(following, addDays(end, 1)), sittings - 1));
  }
  return days.sort()[0] ?? null;
}
