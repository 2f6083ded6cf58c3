import { concludeCanary } from "@drift/analysis/canary/conclude-canary";
import { CANARY_DAY } from "@drift/analysis/canary/judged-day";
import type { Arm, Project } from "@drift/project/project";
import { readIdentities } from "@drift/records/keyring";
import { canaryDay, canaryRunId, RUN } from "@drift/records/run";
import type { Writer } from "@drift/records/writer";
import type { Budget } from "@drift/runner/budget";
import { describeEdit, openRun } from "@drift/runner/open-run";
import type { RunContext, SittingResult } from "@drift/runner/task";
import type { Day } from "./calendar.ts";
import { loadCanarySuite } from "./canary-suite.ts";
import { pricedArms } from "./load-panel.ts";
import { makeScheduled } from "./make-scheduled.ts";

interface CanaryDay {
  day: Day;
  arms: Arm[];
  budget: Budget;
}

/** Asks these arms the day's canary, and judges it. Its calls are always live: a batch could take the whole day. */
export async function runCanary(
  context: RunContext,
  project: Project,
  today: CanaryDay,
): Promise<SittingResult[]> {
  const { writer, env } = context;
  const { canary, simulated } = project;
  const { day, budget } = today;
  if (canary === null) return [];
  const run = canaryRunId(day);
  const suite = await loadCanarySuite(canary, readIdentities(env));
  const live = today.arms.map((arm): Arm => ({ ...arm, settings: { ...arm.settings, mode: "live" } }));
  const plans = (await pricedArms(project, live, env, writer.now())).map((arm) => ({
    arm,
    suite,
    repeats: canary.samples,
    sittings: 1,
  }));
  // The day before goes with it, in case a kill came between its calls and their judging.
  const before = writer.records.entries(RUN, { kind: "canary", last: 1 }).map((each) => canaryDay(each.run));
  await openRun(writer, { run, kind: "canary", origin: "schedule", simulated }, plans);
  // An arm that was edited after its first attempt today starts afresh tomorrow.
  const tasks = (writer.records.run(run)?.arms ?? []).flatMap((recorded) => {
    const plan = plans.find(
      ({ arm }) => arm.id === recorded.id && describeEdit(recorded, arm, suite.hash) === null,
    );
    return plan ? [{ ...plan, repeats: recorded.repeats, run, sitting: 1, budget }] : [];
  });
  const results = await makeScheduled(context, tasks);
  await concludeCanary(writer, [...before, day].sort()[0] ?? day);
  return results;
}

/** Judges a day whose calls were all made by a writer that was then killed. */
export async function judgeLeftCanary(writer: Writer, day: Day): Promise<void> {
  const run = canaryRunId(day);
  const judged = new Set(writer.records.entries(CANARY_DAY, { run }).map(({ arm }) => arm));
  if (writer.records.run(run)?.arms.some(({ id }) => !judged.has(id))) await concludeCanary(writer, day);
}
