import { entryKind } from "@drift/records/entry-kind";
import { SITTING_END } from "@drift/records/run";
import type { Writer } from "@drift/records/writer";
import { worstCost } from "./call-cost.ts";
import { itemPrompt } from "./item-prompt.ts";
import { overlaps, planSitting } from "./plan-sitting.ts";
import type { Shard, Task } from "./task.ts";

interface SittingStart {
  run: string;
  arm: string;
  shard?: Shard | undefined;
  /** How many of the arm's attempts in this run had ended. If that has not grown since, this one was killed. */
  ended: number;
  /** The most that the calls in flight can have cost when the attempt before this one was killed. */
  lost_usd: number;
}

export const SITTING_START = entryKind<SittingStart>("sitting_start");

/** Notes that calls begin under a budget, and charges it for those that a kill left unrecorded. */
export function chargeLostCalls(writer: Writer, task: Task): void {
  const { run, arm, shard, budget } = task;
  if (budget.limit === null || arm.settings.mode !== "live" || arm.missingKey) return;
  const place = { run, arm: arm.id };
  const mine = (line: { shard?: Shard | undefined }): boolean => overlaps(line.shard, shard);
  const ended = writer.records.entries(SITTING_END, place).filter(mine).length;
  const killed = writer.records.entries(SITTING_START, place).findLast(mine)?.ended === ended;
  // Calls are made in the plan's order, so those that were in flight are the first that are still owed.
  const lost = killed ? planSitting(writer.records, task).owed.slice(0, arm.concurrency) : [];
  const lost_usd = lost.reduce((sum, { item }) => sum + worstCost(itemPrompt(item, arm.settings), arm), 0);
  budget.spent += lost_usd;
  writer.note(SITTING_START, { ...place, shard, ended, lost_usd });
}
