import type { Arm, Project } from "@drift/project/project";
import type { Batches, FailureCause, Prompt, Reply } from "@drift/providers/provider";
import { ProviderError } from "@drift/providers/provider-error";
import { slotKey } from "@drift/records/call";
import { readIdentities } from "@drift/records/keyring";
import type { RunArm } from "@drift/records/run";
import { createUnsealer } from "@drift/records/sealing";
import type { Item } from "@drift/suite/suite";
import { allEnded } from "./all-ended.ts";
import { BATCH_COLLECTED, BATCH_ID, type Batch, listBatches, SlotNumbers } from "./batch-log.ts";
import { chargeFor, worstCost } from "./call-cost.ts";
import { withLocalExaminer } from "./examine/open-local-examiner.ts";
import { itemPrompt } from "./item-prompt.ts";
import { overlaps } from "./plan-sitting.ts";
import { connect, readyArm } from "./ready-arm.ts";
import { recordCall } from "./record-call.ts";
import type { ReadyArm, RunContext, Shard, SittingResult, Stop } from "./task.ts";

/** No vendor keeps a batch's results much longer than this. */
const KEPT_MS = 30 * 24 * 60 * 60 * 1000;
const OUT_OF_REACH: FailureCause[] = ["network", "timeout", "rate_limit"];

/**
 * Stores the answers of every batch of these runs that has ended: they are paid for, even if the run has closed.
 * Returns the sittings whose vendor could not be asked. Their batches stay open, to be asked for again.
 */
export async function collectBatches(
  context: RunContext,
  runs: string[],
  { arms, suite: suitePath }: Pick<Project, "arms" | "suite">,
  shard?: Shard,
): Promise<SittingResult[]> {
  const { records } = context.writer;
  const waiting = runs.flatMap((run) =>
    (records.run(run)?.arms ?? []).flatMap((recorded) => {
      const arm = arms.find(
        ({ id, settings }) => id === recorded.id && settings.provider === recorded.settings?.provider,
      );
      const open = listBatches(records, run, recorded.id).filter(
        (each) => each.open && overlaps(each.shard, shard),
      );
      return arm && open.length > 0 ? [{ run, arm, recorded, open }] : [];
    }),
  );
  const results = await allEnded(
    waiting.map(async ({ run, arm, recorded, open }): Promise<SittingResult[]> => {
      const stopped = await collectArm(context, arm, recorded, open, suitePath);
      return stopped ? [{ run, arm: arm.id, sitting: open[0]?.sitting ?? 1, state: "stopped", stopped }] : [];
    }),
  );
  return results.flat();
}

async function collectArm(
  context: RunContext,
  current: Arm,
  recorded: RunArm,
  open: Batch[],
  suitePath: string,
): Promise<Stop | null> {
  // The requests were made with the recorded settings. Only the address and the key are today's.
  const settings = { ...(recorded.settings ?? current.settings), base_url: current.settings.base_url };
  const arm = await readyArm({ ...current, settings }, context.env, context.writer.now());
  const missing = (reason: string): Stop => ({ cause: "missing_key", reason });
  if (arm.missingKey) return missing(`${arm.missingKey} is not set.`);
  const { records } = context.writer;
  const stored = records.suite(recorded.suite).items;
  const unseal = createUnsealer(records, readIdentities(context.env));
  const items = new Map<string, Item>();
  for (const each of stored) {
    const item = await unseal(each);
    if (item?.input !== undefined) items.set(item.id, item as Item);
  }
  const numbers = new SlotNumbers(stored);
  const provider = await connect(arm);
  try {
    for (const batch of open) {
      const calls = batch.slots.flatMap((slot) => {
        const { item: id, repeat } = numbers.call(slot);
        const item = items.get(id);
        return item ? [{ key: String(slot), item, repeat, prompt: itemPrompt(item, settings) }] : [];
      });
      if (calls.length < batch.slots.length)
        return missing("A batch holds held-out items. Set DRIFT_KEY to collect it.");
      const { batches } = provider;
      if (!batches) continue;
      await withLocalExaminer(context, { items: [...items.values()] }, suitePath, (examining) =>
        collectBatch(examining, arm, batches, batch, calls),
      );
    }
    return null;
  } catch (error) {
    if (!(error instanceof ProviderError)) throw error;
    return { cause: error.cause, reason: `A batch could not be collected. ${error.message}` };
  } finally {
    await provider.close();
  }
}

interface BatchCall {
  key: string;
  item: Item;
  repeat: number;
  prompt: Prompt;
}

async function collectBatch(
  context: RunContext,
  arm: ReadyArm,
  batches: Batches,
  batch: Batch,
  calls: BatchCall[],
): Promise<void> {
  const { writer } = context;
  const { run, sitting, label } = batch;
  const replies = await fetchReplies(
    context,
    batches,
    batch,
    new Map(calls.map(({ key, prompt }) => [key, prompt])),
  );
  if (replies === null) return;
  // A kill may have come halfway through storing this batch.
  const stored = new Set<string>();
  for (const call of writer.records.calls(run, arm.id)) if (call.batch === label) stored.add(slotKey(call));
  for (const { key, item, repeat, prompt } of calls) {
    if (stored.has(slotKey({ item: item.id, sitting, repeat }))) continue;
    const reply = (replies === "lost" ? undefined : replies.get(key)) ?? UNANSWERED;
    const worst = worstCost(prompt, arm);
    const { cost, unconfirmed } = chargeFor(reply, arm, worst);
    const charge = { cost_usd: cost, unconfirmed_usd: replies === "lost" ? worst : unconfirmed };
    const asked = { reply, at: new Date(batch.at), latency_ms: null, attempts: 1, ...charge };
    await recordCall(
      { ...context, progress: undefined },
      { run, arm: arm.id, batch: label },
      { item, sitting, repeat },
      asked,
    );
  }
  await writer.checkpoint();
  writer.note(BATCH_COLLECTED, { kind: label });
}

/** Null while there is nothing to store. */
async function fetchReplies(
  { writer }: RunContext,
  batches: Batches,
  batch: Batch,
  prompts: Map<string, Prompt>,
): Promise<Map<string, Reply> | "lost" | null> {
  try {
    let { id } = batch;
    if (!id) {
      const found = await batches.find(batch.label, prompts, new Date(batch.at));
      if (found === "undecided") return null;
      id = found?.id ?? null;
      writer.note(BATCH_ID, { kind: batch.label, id });
      if (id === null) return null;
    }
    const state = await batches.collect(id, batch.label, prompts);
    return state.state === "ended" ? state.replies : null;
  } catch (error) {
    // Its age alone gives up no batch, since the clock may be wrong and its calls would be paid for twice.
    const tooOld = writer.now().getTime() - Date.parse(batch.at) > KEPT_MS;
    if (tooOld && error instanceof ProviderError && !OUT_OF_REACH.includes(error.cause)) return "lost";
    throw error;
  }
}

const UNANSWERED: Reply = {
  outcome: "failed",
  cause: "timeout",
  error: "The batch ended without answering this call.",
  request_hash: null,
  status: null,
  headers: {},
  body: null,
  served_model: null,
  usage: null,
};
