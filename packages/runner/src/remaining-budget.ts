import type { Records } from "@drift/records/records";
import { listBatches } from "./batch-log.ts";
import { Budget } from "./budget.ts";
import { SITTING_START } from "./lost-calls.ts";
import { inShard, overlaps } from "./plan-sitting.ts";
import { lastOfEachAttempt, SCORING } from "./scoring-log.ts";
import type { Shard } from "./task.ts";

/**
 * A budget less all that the record shows was, or may have been, spent on these runs. Shards cannot see each
 * other, so each gets an equal part of the limit, less what its own items have cost.
 */
export function remainingBudget(
  records: Records,
  limit: number | null,
  runs: string[],
  shard?: Shard,
): Budget {
  if (limit === null) return new Budget(null);
  const budget = new Budget(limit / (shard?.count ?? 1));
  for (const run of runs) {
    for (const { id: arm, suite } of records.run(run)?.arms ?? []) {
      const own = new Set(
        records.suite(suite).items.flatMap((item) => (inShard(item, shard) ? item.id : [])),
      );
      for (const call of records.calls(run, arm)) {
        if (own.has(call.item)) budget.spent += (call.cost_usd ?? 0) + (call.unconfirmed_usd ?? 0);
      }
      for (const batch of listBatches(records, run, arm)) {
        if (batch.open && overlaps(batch.shard, shard)) budget.held += batch.worst_usd;
      }
    }
    for (const start of records.entries(SITTING_START, { run })) {
      if (overlaps(start.shard, shard)) budget.spent += start.lost_usd;
    }
    for (const line of lastOfEachAttempt(records.entries(SCORING, { run }))) budget.spent += line.charged_usd;
  }
  return budget;
}
