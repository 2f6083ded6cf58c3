import type { Provider } from "@drift/providers/provider";
import type { Failure } from "@drift/providers/provider-error";
import { allEnded } from "./all-ended.ts";
import { Caller } from "./caller.ts";
import { itemPrompt } from "./item-prompt.ts";
import { failureStop, planSitting } from "./plan-sitting.ts";
import { recordCall } from "./record-call.ts";
import type { RunContext, Stop, Task } from "./task.ts";

/** Makes the calls that a sitting still needs, and returns why it stopped short, if it did. */
export async function liveSitting(context: RunContext, task: Task, provider: Provider): Promise<Stop | null> {
  const { writer, signal, progress } = context;
  const { arm } = task;
  const { size, owed } = planSitting(writer.records, task);
  progress?.planned(owed.length);

  const caller = new Caller(arm, provider, task.budget, writer.now);
  const place = { run: task.run, arm: arm.id };
  const failures: Failure[] = [];
  const queue = owed.values();
  let answered = 0;

  async function work(): Promise<void> {
    try {
      for (const planned of queue) {
        const asked = await caller.ask(itemPrompt(planned.item, arm.settings), planned.item.held_out);
        if (asked === null) return;
        if (asked.reply.outcome === "failed") failures.push(asked.reply);
        else answered += 1;
        await recordCall(context, place, planned, asked);
      }
    } catch (error) {
      // An answer that cannot be stored, as on a full disk, is money lost: make no more.
      caller.interrupt();
      throw error;
    }
  }

  if (signal?.aborted) caller.interrupt();
  signal?.addEventListener("abort", caller.interrupt);
  try {
    await allEnded(Array.from({ length: Math.min(arm.concurrency, owed.length) }, work));
  } finally {
    signal?.removeEventListener("abort", caller.interrupt);
    progress?.planned(answered + failures.length - owed.length);
  }
  const unscored = context.scorerStop?.();
  if (unscored) return unscored;
  return answered === owed.length ? null : (caller.stopped ?? failureStop(failures, size, task.tolerance));
}
