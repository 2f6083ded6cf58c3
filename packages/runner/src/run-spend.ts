import type { Records } from "@drift/records/records";
import type { Suite } from "@drift/suite/suite";
import { listBatches } from "./batch-log.ts";
import { Budget } from "./budget.ts";
import { worstCost } from "./call-cost.ts";
import { itemPrompt } from "./item-prompt.ts";
import { inShard, overlaps } from "./plan-sitting.ts";
import type { ReadyArm, Shard } from "./task.ts";

interface Spenders {
  /** The runs that share the budget. */
  runs: string[];
  arms: ReadyArm[];
  suite: Suite;
  shard?: Shard | undefined;
}

/**
 * A budget less all that the record shows was, or may have been, spent from it. Shards cannot see each
 * other, so each gets an equal part of the limit, less what its own items have cost.
 */
export function remainingBudget(records: Records, limit: number | null, spenders: Spenders): Budget {
  if (limit === null) return new Budget(null);
  const { runs, arms, suite, shard } = spenders;
  const count = shard?.count ?? 1;
  const others = new Set(
    [...suite.items, ...suite.locked].filter((item) => !inShard(item, shard)).map(({ id }) => id),
  );
  let spent = 0;
  let held = 0;
  for (const run of runs) {
    for (const { id } of records.run(run)?.arms ?? []) {
      for (const call of records.calls(run, id)) {
        if (!others.has(call.item)) spent += (call.cost_usd ?? 0) + (call.unconfirmed_usd ?? 0);
      }
      for (const batch of listBatches(records, run, id)) {
        if (batch.open && overlaps(batch.shard, shard)) held += batch.worst_usd;
      }
    }
    for (const file of records.files(run)) {
      const arm = file.recovered && arms.find(({ id }) => id === file.arm);
      if (arm && arm.settings.mode === "live") spent += lostInFlight(arm, suite) / count;
    }
  }
  return new Budget(limit / count, spent, held);
}

/** The most that a killed writer's unanswered calls can have cost. */
function lostInFlight(arm: ReadyArm, suite: Suite): number {
  const worst = suite.items.reduce(
    (most, item) => Math.max(most, worstCost(itemPrompt(item, arm.settings), arm)),
    0,
  );
  return arm.concurrency * worst;
}
