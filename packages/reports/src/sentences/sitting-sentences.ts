import { isCanaryRun } from "@drift/records/run";
import { estimateCost } from "@drift/runner/call-cost";
import type { SittingResult, Task } from "@drift/runner/task";
import { inWords } from "../format-list.ts";
import { counted, dollars } from "../format-number.ts";
import { printable } from "../printable.ts";

/** What a run made by hand is about to do. */
export function startSentence({
  run,
  resumed,
  tasks,
}: {
  run: string;
  resumed: boolean;
  tasks: Task[];
}): string {
  const [first] = tasks;
  if (first === undefined) return `Run ${run} has no calls left to make. Give another id for a second run.`;
  const { items, locked } = first.suite;
  const share = 1 / (first.shard?.count ?? 1);
  const costs = tasks.map(({ arm, repeats }) => (estimateCost(items, arm) ?? Number.NaN) * repeats * share);
  const cost = costs.reduce((sum, each) => sum + each);
  const size = `${counted(items.length, "item")}, ${counted(first.repeats, "repeat")}, ${counted(tasks.length, "arm")}`;
  return [
    resumed ? `Going on with run ${run}: ${size}.` : `Starting run ${run}: ${size}.`,
    ...(resumed || Number.isNaN(cost) ? [] : [`It should cost about ${dollars(cost)}.`]),
    ...(locked.length > 0
      ? [`Left out for want of their key (DRIFT_KEY): ${counted(locked.length, "held-out item")}.`]
      : []),
  ].join(" ");
}

/** A line for each group of arms whose sitting came out alike. */
export function sittingSentences(results: SittingResult[]): string[] {
  const groups = new Map<string, { result: SittingResult; arms: string[] }>();
  for (const result of results) {
    const key = JSON.stringify({ ...result, arm: null });
    groups.set(key, { result, arms: [...(groups.get(key)?.arms ?? []), result.arm] });
  }
  return [...groups.values()].map(({ result: { run, sitting, state, stopped }, arms }) => {
    const what = isCanaryRun(run) ? "the canary" : `sitting ${sitting} of ${run}`;
    if (stopped) return printable(`${inWords(arms)} stopped in ${what}. ${stopped.reason}`);
    return printable(
      state === "made"
        ? `Made ${what} for ${inWords(arms)}.`
        : `Waiting for the batch of ${what} for ${inWords(arms)}.`,
    );
  });
}
