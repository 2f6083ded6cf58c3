import { listChanges } from "@drift/analysis/list-changes";
import type { Arm, Project } from "@drift/project/project";
import type { Records } from "@drift/records/records";
import { canaryRunId, MARK, type Run, type RunArm, SITTING_END } from "@drift/records/run";
import { describeEdit } from "@drift/runner/open-run";
import { armProgress } from "@drift/runner/sitting-state";
import type { Shard } from "@drift/runner/task";
import { type ArmFailure, armFailure } from "./arm-failure.ts";
import { addDays, type Day, dayOf, laterOf } from "./calendar.ts";
import { type Cycle, readCycle, startDay } from "./read-cycle.ts";

/** A model that has been gone for so many days is taken to be gone for good, and is tried only once a run. */
const DAYS_TO_ACCEPT_RETIREMENT = 3;

/** An arm's next sitting. */
export interface NextSitting {
  /** The first day on which it may be made. */
  day: Day;
  sitting: number;
  /** The run that it belongs to, or why one has to be opened for it. */
  run: { id: string; arm: RunArm } | "next_cycle" | "joins" | "edited" | "alarm";
}

export interface ArmSchedule {
  arm: Arm;
  next: NextSitting;
  failure: ArmFailure | null;
  /** Its retirement is no longer news, and no longer fails the schedule. */
  givenUp: boolean;
  canaryOwed: boolean;
}

export interface SchedulePlan {
  today: Day;
  history: Run[];
  cycle: Cycle | null;
  /** The day that the record has reached, when the clock is before it. */
  ahead: Day | null;
  arms: ArmSchedule[];
}

interface PlanOptions {
  /** Without it, the suite is taken to be the one that was recorded. */
  suiteHash?: string | undefined;
  shard?: Shard | undefined;
}

/** What the schedule holds for each arm. It follows from the record and the day alone, and reads no calls. */
export function planSchedule(
  records: Records,
  project: Project,
  now: Date,
  options: PlanOptions = {},
): SchedulePlan {
  const today = dayOf(now);
  const history = records.runs("monitor");
  const cycle = readCycle(records, history, project.schedule);
  const ids = new Set(history.map(({ run }) => run));
  const arms = project.arms.map((arm): ArmSchedule => {
    const failure = armFailure(records, arm.id, ids);
    const recorded = history.findLast((run) => findArm(run, arm));
    const givenUp =
      failure?.retired === true &&
      addDays(dayOf(failure.since), DAYS_TO_ACCEPT_RETIREMENT) <= today &&
      !isEdited(recorded && findArm(recorded, arm), arm);
    const next: NextSitting = cycle
      ? nextSitting({ records, project, cycle, today, ...options }, arm, givenUp)
      : { day: today, sitting: 1, run: "next_cycle" };
    const canaryOwed = project.canary !== null && !givenUp && !isCanaryMade(records, today, arm);
    return { arm, next, failure, givenUp, canaryOwed };
  });
  const reached = cycle && laterOf(cycle.start, ...cycle.runs.map(startDay));
  return { today, history, cycle, ahead: reached !== null && reached > today ? reached : null, arms };
}

interface Setting extends PlanOptions {
  records: Records;
  project: Project;
  cycle: Cycle;
  today: Day;
}

function nextSitting(setting: Setting, arm: Arm, givenUp: boolean): NextSitting {
  const { records, project, cycle, today, suiteHash, shard } = setting;
  const parts = cycle.runs.flatMap((run) => {
    const recorded = findArm(run, arm);
    return recorded ? [{ run, recorded, progress: armProgress(records, run.run, recorded, shard) }] : [];
  });
  const lastMade = parts.flatMap(({ progress }) => progress.made).at(-1);
  const free = lastMade === undefined ? cycle.start : addDays(dayOf(lastMade), 1);
  const nextCycle: NextSitting = { day: laterOf(cycle.next, free), sitting: 1, run: "next_cycle" };
  const day = laterOf(free, today);
  if (day >= cycle.next) return nextCycle;
  /** A further run, unless its sittings would not be done before the next cycle. */
  const further = (run: "joins" | "edited" | "alarm"): NextSitting =>
    addDays(day, project.schedule.sittings) <= cycle.next ? { day, sitting: 1, run } : nextCycle;

  const latest = parts.at(-1);
  if (latest === undefined) return further("joins");
  const { run, recorded, progress } = latest;
  if (progress.next === null) {
    const alarm = project.canary?.run_on_alarm && !givenUp ? latestAlarm(records, arm) : undefined;
    const answered = alarm !== undefined && run.origin === "canary_alarm" && startDay(run) >= alarm;
    return alarm !== undefined && addDays(alarm, 1) >= free && !answered ? further("alarm") : nextCycle;
  }
  if (isEdited(recorded, arm, suiteHash) || isMarked(records, run, arm)) return further("edited");
  if (givenUp && progress.last !== null) return nextCycle;
  const owedSince = laterOf(free, startDay(run));
  return { day: owedSince, sitting: progress.next, run: { id: run.run, arm: recorded } };
}

export function findArm({ arms }: Run, { id }: Pick<Arm, "id">): RunArm | undefined {
  return arms.find((each) => each.id === id);
}

export function isEdited(recorded: RunArm | undefined, arm: Arm, suiteHash?: string): boolean {
  return recorded !== undefined && describeEdit(recorded, arm, suiteHash) !== null;
}

export function isMarked(records: Records, { run }: Run, { id }: Pick<Arm, "id">): boolean {
  return records.entries(MARK, { run }).some(({ arm = id }) => arm === id);
}

function latestAlarm(records: Records, { id }: Arm): Day | undefined {
  return listChanges(records, id).findLast(({ source, withdrawn }) => source === "canary" && !withdrawn)?.run;
}

function isCanaryMade(records: Records, day: Day, { id }: Arm): boolean {
  return records
    .entries(SITTING_END, { run: canaryRunId(day), arm: id })
    .some(({ stopped }) => stopped === null);
}
