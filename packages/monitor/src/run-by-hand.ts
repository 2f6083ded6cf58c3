import { concludeRuns } from "@drift/analysis/conclude-runs";
import type { RunSummary } from "@drift/analysis/run-summary";
import { InputError } from "@drift/input/input-error";
import type { Project } from "@drift/project/project";
import type { Records } from "@drift/records/records";
import { RUN_CLOSED, type Run, type RunArm } from "@drift/records/run";
import type { Writer } from "@drift/records/writer";
import { collectBatches } from "@drift/runner/collect-batches";
import { withLocalExaminer } from "@drift/runner/examine/open-local-examiner";
import { makeSittings } from "@drift/runner/make-sittings";
import { describeEdit, freeRunId, openRun } from "@drift/runner/open-run";
import { pause } from "@drift/runner/pacer";
import { remainingBudget } from "@drift/runner/remaining-budget";
import { armProgress } from "@drift/runner/sitting-state";
import type { ReadyArm, RunContext, Shard, SittingResult, Task } from "@drift/runner/task";
import type { Suite } from "@drift/suite/suite";
import { dayOf, periodOf } from "./calendar.ts";
import { hasNews } from "./has-news.ts";
import { findArm, isMarked } from "./plan-schedule.ts";

export interface HandRun {
  suite: Suite;
  arms: ReadyArm[];
  /** Its id. Without one, the latest run made by hand is resumed if it is unfinished. */
  run?: string | undefined;
  /** Start a run even if one could be resumed. */
  fresh?: boolean | undefined;
  sittings?: number | undefined;
  /** The wait between sittings. */
  gapMs?: number | undefined;
  shard?: Shard | undefined;
  /** Told before the first call, with the sittings that the run still needs. */
  onStart?: (start: { run: string; resumed: boolean; tasks: Task[] }) => void;
}

export interface HandResult {
  run: string;
  /** How each arm that had something to do came out. */
  results: SittingResult[];
  /** Null for a shard, which sees only its own part. */
  summary: RunSummary | null;
}

/** Makes a run now, or the rest of one. */
export async function runByHand(context: RunContext, project: Project, wanted: HandRun): Promise<HandResult> {
  const { writer, signal } = context;
  const { suite, arms, shard, gapMs = 0, sittings = 1 } = wanted;
  const resumed = runToResume(writer, wanted);
  const run =
    resumed?.run ?? wanted.run ?? freeRunId(writer, periodOf(dayOf(writer.now()), project.schedule.every).id);
  const plans = arms.map((arm) => ({ arm, suite, repeats: project.repeats, sittings }));
  if (!resumed || wanted.run !== undefined) {
    await openRun(writer, { run, kind: "monitor", origin: "hand", simulated: project.simulated }, plans);
  }

  const outcomes = new Map<string, SittingResult>();
  for (const result of await collectBatches(context, [run], { ...project, arms }, shard))
    outcomes.set(result.arm, result);
  const budget = remainingBudget(writer.records, project.budget_usd, [run], shard);
  const owed = (): Task[] =>
    (writer.records.run(run)?.arms ?? []).flatMap((recorded) => {
      const arm = arms.find(({ id }) => id === recorded.id);
      const { next: sitting } = armProgress(writer.records, run, recorded, shard);
      if (!arm || sitting === null || (outcomes.get(arm.id)?.state ?? "made") !== "made") return [];
      const { repeats, sittings } = recorded;
      return [{ run, arm, suite, repeats, sittings, sitting, shard, budget, tolerance: 0 }];
    });

  wanted.onStart?.({ run, resumed: resumed !== null, tasks: owed() });
  for (let tasks = owed(), first = true; tasks.length > 0; tasks = owed(), first = false) {
    if (!first) await pause(gapMs, signal);
    const make = (examining: RunContext): Promise<SittingResult[]> => makeSittings(examining, tasks);
    for (const result of await withLocalExaminer(context, suite, project.suite, make))
      outcomes.set(result.arm, result);
  }
  const summaries = shard ? [] : await concludeRuns(writer, run);
  return {
    run,
    results: [...outcomes.values()],
    summary: summaries.find((each) => each.run === run) ?? null,
  };
}

function runToResume(writer: Writer, wanted: HandRun): Run | null {
  const { records } = writer;
  const { run: id, fresh, arms, suite } = wanted;
  const run =
    id === undefined ? records.runs("monitor").findLast(({ origin }) => origin === "hand") : records.run(id);
  if (!run) return null;
  const closed = records.entries(RUN_CLOSED, { run: run.run }).length > 0;
  const unfinished = closed ? [] : unfinishedArms(records, run, wanted.shard);
  const chosen = (recorded: RunArm): boolean => arms.some((arm) => arm.id === recorded.id);

  if (id !== undefined) {
    if (run.kind !== "monitor" || run.origin !== "hand" || closed || fresh) {
      const advice = run.origin === "schedule" ? ', or go on with it by "drift run --due"' : "";
      throw new InputError(
        `There is already a run "${id}", which cannot be added to. Choose another id${advice}.`,
      );
    }
  } else if (!unfinished.some(chosen)) {
    // A kill may have come between its last call and its summary.
    return !fresh && !wanted.shard && run.arms.some(chosen) && hasNews(records, run) ? run : null;
  } else if (fresh) {
    if (unfinished.every(chosen)) writer.note(RUN_CLOSED, { run: run.run, reason: "A new run was started." });
    return null;
  }

  for (const arm of arms) {
    const recorded = findArm(run, arm);
    const edit = recorded && unfinished.includes(recorded) && describeEdit(recorded, arm, suite.hash);
    if (!edit) continue;
    const advice = id === undefined ? "add --new" : "choose another id";
    throw new InputError(
      `Run ${run.run} is unfinished, and ${edit} changed since it began. Undo the edit to resume it, or ${advice} to start another run.`,
    );
  }
  return run;
}

function unfinishedArms(records: Records, run: Run, shard: Shard | undefined): RunArm[] {
  return run.arms.filter(
    (arm) => armProgress(records, run.run, arm, shard).next !== null && !isMarked(records, run, arm),
  );
}
