import { concludeRuns } from "@drift/analysis/conclude-runs";
import type { RunSummary } from "@drift/analysis/run-summary";
import type { Project } from "@drift/project/project";
import { canaryRunId, isCanaryRun } from "@drift/records/run";
import type { Budget } from "@drift/runner/budget";
import { estimateCost } from "@drift/runner/call-cost";
import { collectBatches } from "@drift/runner/collect-batches";
import { withLocalExaminer } from "@drift/runner/examine/open-local-examiner";
import { remainingBudget } from "@drift/runner/remaining-budget";
import type { ReadyArm, RunContext, Shard, SittingResult } from "@drift/runner/task";
import type { Suite } from "@drift/suite/suite";
import { addDays } from "./calendar.ts";
import { hasNews } from "./has-news.ts";
import { pingHeartbeat } from "./heartbeat.ts";
import { loadMonitorSuite, pricedArms } from "./load-panel.ts";
import { makeScheduled } from "./make-scheduled.ts";
import { closeCycle, openScheduled } from "./open-scheduled.ts";
import { planSchedule, type SchedulePlan } from "./plan-schedule.ts";
import { judgeLeftCanary, runCanary } from "./run-canary.ts";

export interface DueOptions {
  /** Make only this part of each sitting. The canary and the verdict wait for a call with no shard, after the merge. */
  shard?: Shard | undefined;
}

export interface DueResult {
  /** Every sitting and day of the canary that was attempted. */
  sittings: SittingResult[];
  /** The runs that were closed as incomplete. */
  closed: string[];
  /** The runs in which an arm finished. */
  summaries: RunSummary[];
  warnings: string[];
  /** No arm failed. Only then is the heartbeat pinged. */
  ok: boolean;
}

/** The runs whose batches may still be with a vendor. */
const RECENT_RUNS = 12;

/** Does whatever the schedule owes, and nothing twice, however late, early or often it is called. */
export function runDue(context: RunContext, project: Project, options: DueOptions = {}): Promise<DueResult> {
  return new DueCall(context, project, options.shard).run();
}

class DueCall {
  readonly #result: DueResult = { sittings: [], closed: [], summaries: [], warnings: [], ok: true };
  /** One time for the whole call, so that midnight in the middle of it starts nothing more. */
  readonly #now: Date;
  #suite: Suite | undefined;

  constructor(
    private readonly context: RunContext,
    private readonly project: Project,
    private readonly shard: Shard | undefined,
  ) {
    this.#now = context.writer.now();
  }

  async run(): Promise<DueResult> {
    const { project, shard } = this;
    const result = this.#result;
    const first = this.#plan();
    if (first.ahead) {
      const warning = `The clock says ${first.today}, but the record has a run of ${first.ahead}. Set the clock; or, if that run's date is the wrong one, mark it with "drift mark".`;
      return { ...result, warnings: [warning], ok: false };
    }
    const givenUp = new Set(first.arms.flatMap(({ arm, givenUp }) => (givenUp ? arm.id : [])));

    // A bad suite or a missing price is refused before anything is written.
    if (first.arms.some(({ next }) => next.day <= first.today)) await this.#loadSuite();
    await this.#collect(first);
    await this.#sit();
    if (!shard) {
      await this.#askCanary();
      await this.#sit();
      await this.#conclude();
    }

    const failed = result.sittings.some(
      ({ arm, stopped }) => stopped && !(stopped.cause === "retired" && givenUp.has(arm)),
    );
    result.ok = !failed && !this.context.signal?.aborted;
    const unheard =
      result.ok && !shard && project.heartbeat_url && (await pingHeartbeat(project.heartbeat_url));
    if (unheard) result.warnings.push(unheard);
    return result;
  }

  #plan(): SchedulePlan {
    const options = { suiteHash: this.#suite?.hash, shard: this.shard };
    return planSchedule(this.context.writer.records, this.project, this.#now, options);
  }

  async #loadSuite(): Promise<Suite> {
    this.#suite ??= await loadMonitorSuite(this.project, this.context.env);
    return this.#suite;
  }

  async #collect({ history }: SchedulePlan): Promise<void> {
    const runs = history
      .filter(({ origin }) => origin !== "hand")
      .slice(-RECENT_RUNS)
      .map(({ run }) => run);
    this.#result.sittings.push(...(await collectBatches(this.context, runs, this.project, this.shard)));
  }

  /** Makes the sittings that are owed. One that ends with yesterday's batch leaves today's to be sent. */
  async #sit(): Promise<void> {
    const { context, project, shard } = this;
    const { writer } = context;
    const { sittings } = this.#result;
    while (!context.signal?.aborted) {
      const blocked = new Set(
        sittings.flatMap(({ arm, state, run }) => (state === "made" || isCanaryRun(run) ? [] : arm)),
      );
      let plan = this.#plan();
      const owed = plan.arms.filter(({ arm, next }) => next.day <= plan.today && !blocked.has(arm.id));
      if (owed.length === 0) return;
      const suite = await this.#loadSuite();
      const ready = await pricedArms(
        project,
        owed.map(({ arm }) => arm),
        context.env,
        this.#now,
      );
      const arms = this.#affordable(plan, suite, ready);

      if (plan.cycle && plan.today >= plan.cycle.next) {
        this.#result.closed.push(...(await closeCycle(writer, plan.cycle, !shard)));
        await this.#conclude();
      }
      await openScheduled(writer, project, this.#plan(), suite, arms);

      plan = this.#plan();
      const budget = this.#budget(plan);
      const tasks = plan.arms.flatMap(({ arm: { id }, next: { run, day, sitting } }) => {
        const arm = arms.find((each) => each.id === id);
        if (!arm || typeof run === "string" || day > plan.today) return [];
        return [
          {
            run: run.id,
            arm,
            suite,
            repeats: run.arm.repeats,
            sittings: run.arm.sittings,
            sitting,
            shard,
            budget,
          },
        ];
      });
      if (tasks.length === 0) return;
      const make = (examining: RunContext): Promise<SittingResult[]> => makeScheduled(examining, tasks);
      sittings.push(...(await withLocalExaminer(context, suite, project.suite, make)));
    }
  }

  /** Leaves out each arm whose alarm would start a run that the budget cannot pay for. */
  #affordable(plan: SchedulePlan, suite: Suite, arms: ReadyArm[]): ReadyArm[] {
    let left: number | undefined;
    return arms.filter((ready) => {
      if (plan.arms.find(({ arm }) => arm.id === ready.id)?.next.run !== "alarm") return true;
      left ??= this.#budget(plan).left;
      const cost = (estimateCost(suite.items, ready) ?? 0) * this.project.repeats;
      if (cost > left) return false;
      left -= cost;
      return true;
    });
  }

  async #askCanary(): Promise<void> {
    const { context, project } = this;
    const plan = this.#plan();
    const owed = plan.arms.flatMap(({ arm, canaryOwed }) => (canaryOwed ? arm : []));
    if (context.signal?.aborted) return;
    if (owed.length === 0) return judgeLeftCanary(context.writer, plan.today);
    const results = await runCanary(context, project, {
      day: plan.today,
      arms: owed,
      budget: this.#budget(plan),
    });
    this.#result.sittings.push(...results);
  }

  /** The cycle's runs and its days of the canary share the budget, so that it bounds the whole bill. */
  #budget({ cycle, today }: SchedulePlan): Budget {
    const runs = cycle?.runs.map(({ run }) => run) ?? [];
    for (let day = cycle?.start ?? today; day <= today; day = addDays(day, 1)) runs.push(canaryRunId(day));
    return remainingBudget(this.context.writer.records, this.project.budget_usd, runs, this.shard);
  }

  async #conclude(): Promise<void> {
    const { writer } = this.context;
    const run = this.#plan().cycle?.runs.find((each) => hasNews(writer.records, each));
    if (run && !this.shard) this.#result.summaries.push(...(await concludeRuns(writer, run.run)));
  }
}
