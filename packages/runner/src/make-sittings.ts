import { SITTING_END } from "@drift/records/run";
import { allEnded } from "./all-ended.ts";
import { batchSitting } from "./batch-sitting.ts";
import { liveSitting } from "./live-sitting.ts";
import { chargeLostCalls } from "./lost-calls.ts";
import { connect } from "./ready-arm.ts";
import type { Ending, RunContext, SittingResult, Task } from "./task.ts";

/**
 * Makes each task's sitting, all in parallel, and then seals the record. One arm that stops does not stop
 * another. This is the one runner: the monitor, the canary, comparisons, the gate and the probes all use it.
 */
export async function makeSittings(context: RunContext, tasks: Task[]): Promise<SittingResult[]> {
  for (const task of tasks) chargeLostCalls(context.writer, task);
  const results = await allEnded(tasks.map((task) => makeSitting(context, task)));
  await context.writer.checkpoint();
  return results;
}

async function makeSitting(context: RunContext, task: Task): Promise<SittingResult> {
  const place = { run: task.run, arm: task.arm.id, sitting: task.sitting };
  const ending = await attempt(context, task);
  if (ending === "waiting") return { ...place, state: "waiting", stopped: null };
  context.writer.note(SITTING_END, { ...place, ...ending, shard: task.shard });
  return { ...place, state: ending.stopped ? "stopped" : "made", stopped: ending.stopped };
}

async function attempt(context: RunContext, task: Task): Promise<Ending> {
  const started_at = context.writer.now().toISOString();
  const { missingKey, settings } = task.arm;
  if (missingKey)
    return { started_at, stopped: { cause: "missing_key", reason: `${missingKey} is not set.` } };
  const provider = await connect(task.arm);
  try {
    const ending =
      settings.mode === "live"
        ? { started_at, stopped: await liveSitting(context, task, provider) }
        : await batchSitting(context, task, provider);
    await context.afterCalls?.(task.arm, provider);
    return ending;
  } finally {
    await provider.close();
  }
}
