import type { Failure } from "@drift/providers/provider-error";
import { slotKey } from "@drift/records/call";
import { compareText } from "@drift/records/natural-order";
import type { Records } from "@drift/records/records";
import type { Item, ItemLabel } from "@drift/suite/suite";
import type { Shard, Stop, Task } from "./task.ts";

export interface PlannedCall {
  item: Item;
  sitting: number;
  repeat: number;
  /** How it last failed, if it has been tried. */
  failure?: Failure | undefined;
}

export interface SittingPlan {
  /** How many calls the whole sitting has. */
  size: number;
  /** Those with no answer yet. */
  owed: PlannedCall[];
}

/** Above this share of failed calls, of whatever cause, a sitting is never taken as made. */
const MOST_FAILED = 0.1;

/** Whether a shard makes an item's calls. It depends on the item alone, so every machine agrees. */
export function inShard({ hash }: ItemLabel, shard: Shard | undefined): boolean {
  return shard === undefined || Number.parseInt(hash.slice(-8), 16) % shard.count === shard.index - 1;
}

/** Whether two shards may have an item in common. */
export function overlaps(a: Shard | undefined, b: Shard | undefined): boolean {
  return a === undefined || b === undefined || a.count !== b.count || a.index === b.index;
}

/**
 * The calls that a sitting still needs. Items go in the order of their hashes, which mixes the blocks, and
 * a repeat of all comes before the next. Calls that failed before go last, so they cannot block the rest.
 */
export function planSitting(records: Records, task: Task): SittingPlan {
  const { run, arm, suite, repeats, sittings, sitting, shard } = task;
  const answered = new Set<string>();
  const failures = new Map<string, Failure>();
  for (const call of records.calls(run, arm.id)) {
    if (call.sitting !== sitting) continue;
    if (call.outcome !== "failed") answered.add(slotKey(call));
    else failures.set(slotKey(call), { cause: call.cause ?? "provider", error: call.error ?? "(encrypted)" });
  }
  const items = suite.items
    .filter((item) => inShard(item, shard))
    .sort((a, b) => compareText(a.hash, b.hash));
  const each = repeats / sittings;
  const fresh: PlannedCall[] = [];
  const failed: PlannedCall[] = [];
  for (let repeat = (sitting - 1) * each + 1; repeat <= sitting * each; repeat++) {
    for (const item of items) {
      const slot = slotKey({ item: item.id, sitting, repeat });
      const failure = failures.get(slot);
      if (!answered.has(slot)) (failure ? failed : fresh).push({ item, sitting, repeat, failure });
    }
  }
  return { size: items.length * each, owed: fresh.concat(failed) };
}

/** Why a sitting whose calls were all tried still needs resuming, or null if it is made. */
export function failureStop(failures: Failure[], size: number, tolerance: number): Stop | null {
  const passing = failures.filter(({ cause }) => cause !== "rejected");
  const shown = passing.at(-1) ?? failures.at(-1);
  if (!shown || (passing.length <= tolerance * size && failures.length <= MOST_FAILED * size)) return null;
  return {
    cause: shown.cause,
    reason: `${failures.length} of ${size} calls failed. The last said: ${shown.error}`,
  };
}
