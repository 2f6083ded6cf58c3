import { randomUUID } from "node:crypto";
import type { Batches, Prompt, Provider } from "@drift/providers/provider";
import { ProviderError } from "@drift/providers/provider-error";
import { SITTING_END } from "@drift/records/run";
import { BATCH_ID, BATCH_ORDER, type Batch, listBatches, SlotNumbers } from "./batch-log.ts";
import { worstCost } from "./call-cost.ts";
import { budgetStop, FATAL } from "./caller.ts";
import { itemPrompt } from "./item-prompt.ts";
import { failureStop, overlaps, planSitting } from "./plan-sitting.ts";
import type { Ending, RunContext, Stop, Task } from "./task.ts";

/** A call that a batch failed or left unanswered is sent again, in this many batches at most. */
const MOST_ROUNDS = 3;

/** Sends what a sitting still needs as batches, or ends it once `collectBatches` has brought the answers. */
export async function batchSitting(context: RunContext, task: Task, { batches }: Provider): Promise<Ending> {
  const { records, now } = context.writer;
  const { run, arm, suite, sitting, shard, budget } = task;
  const mine = (each: Pick<Batch, "sitting" | "shard">): boolean =>
    each.sitting === sitting && overlaps(each.shard, shard);
  const orders = listBatches(records, run, arm.id).filter(mine);
  if (orders.some(({ open }) => open)) return "waiting";

  const attempt = records.entries(SITTING_END, { run, arm: arm.id }).filter(mine).length;
  const sent = orders.filter((order) => order.attempt === attempt && order.id !== null);
  // An attempt that stopped may still have sent the batch that brought the answers.
  const started_at = (sent[0] ?? orders.findLast(({ id }) => id !== null))?.at ?? now().toISOString();
  const end = (stopped: Stop | null): Ending => ({ started_at, stopped });
  if (batches === null) return end({ cause: "rejected", reason: "This server has no batch API." });

  const rounds = new Map<number, number>();
  for (const slot of sent.flatMap(({ slots }) => slots)) rounds.set(slot, (rounds.get(slot) ?? 0) + 1);
  const numbers = new SlotNumbers([...suite.items, ...suite.locked]);
  const { size, owed } = planSitting(records, task);
  const prompts = new Map<string, Prompt>();
  let unsent = false;
  let room = budget.left;
  for (const { item, repeat, failure } of owed) {
    const slot = numbers.of(item.id, repeat);
    const tried = rounds.get(slot) ?? 0;
    if (tried > 0 && failure && FATAL.includes(failure.cause)) {
      return end({ cause: failure.cause, reason: failure.error });
    }
    if (tried >= Math.min(MOST_ROUNDS, arm.max_attempts) || (tried > 0 && failure?.cause === "rejected"))
      continue;
    const prompt = itemPrompt(item, arm.settings);
    const worst = worstCost(prompt, arm);
    if (worst > Math.max(room, 0)) unsent = true;
    else {
      room -= worst;
      prompts.set(String(slot), prompt);
    }
  }

  if (prompts.size > 0) {
    const stopped = await submit(context, task, batches, prompts, attempt);
    return stopped ? end(stopped) : "waiting";
  }
  // Batches usually cost far less than is held for them, so there may be room once they are collected.
  if (unsent) return budget.held > 0 ? "waiting" : end(budgetStop(budget));
  const failures = owed.flatMap(({ failure }) => failure ?? []);
  return end(failureStop(failures, size, task.tolerance));
}

async function submit(
  { writer }: RunContext,
  { run, arm, sitting, shard, budget }: Task,
  batches: Batches,
  prompts: Map<string, Prompt>,
  attempt: number,
): Promise<Stop | null> {
  const worstOf = (part: Map<string, Prompt>): number =>
    [...part.values()].reduce((sum, prompt) => sum + worstCost(prompt, arm), 0);
  budget.held += worstOf(prompts);
  for (const part of batches.split(prompts)) {
    const label = randomUUID();
    const slots = [...part.keys()].map(Number).sort((a, b) => a - b);
    writer.note(BATCH_ORDER, {
      run,
      arm: arm.id,
      sitting,
      shard,
      label,
      attempt,
      slots,
      worst_usd: worstOf(part),
    });
    try {
      writer.note(BATCH_ID, { kind: label, id: await batches.submit(label, part) });
    } catch (error) {
      if (!(error instanceof ProviderError)) throw error;
      // After any other failure the vendor may have the batch, and the order stays open until that is known.
      const refused = (error.status ?? 0) >= 400 && error.cause !== "timeout" && error.cause !== "provider";
      if (refused) writer.note(BATCH_ID, { kind: label, id: null });
      return { cause: error.cause, reason: `The batch could not be sent. ${error.message}` };
    }
  }
  return null;
}
