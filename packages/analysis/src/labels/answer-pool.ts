import { itemQuestion, itemTarget } from "@drift/graders/judge/item-target";
import { visibleAnswer } from "@drift/graders/visible-answer";
import { type Call, IMPORTED_GRADER } from "@drift/records/call";
import type { Records } from "@drift/records/records";
import type { Run, RunArm } from "@drift/records/run";
import { createUnsealer, type Unsealer } from "@drift/records/sealing";
import type { StoredItem } from "@drift/records/stored-suite";
import { blindId } from "./label.ts";

/** A stored answer that a person could read. */
export interface PooledAnswer {
  id: string;
  run: Run;
  arm: RunArm;
  item: StoredItem;
  call: Call;
  /** What a grader saw of it. Null if it is blank, or sealed with a key that is not at hand. */
  text(): Promise<string | null>;
}

export interface PoolSource {
  records: Records;
  runs: readonly Run[];
  /** The age keys at hand. */
  identities: string[];
}

/** The finished answers to the items that `wanted` takes. A vendor's own block is no answer of the model's. */
export async function answerPool(
  { records, runs, identities }: PoolSource,
  wanted: (item: StoredItem) => boolean,
): Promise<PooledAnswer[]> {
  const unseal = createUnsealer(records, identities);
  const suites = new Map<string, Map<string, StoredItem>>();
  const pool: PooledAnswer[] = [];
  for (const run of runs) {
    for (const arm of run.arms) {
      const items =
        suites.get(arm.suite) ?? (await openItems(records.suite(arm.suite).items, unseal, wanted));
      suites.set(arm.suite, items);
      for (const call of items.size === 0 ? [] : (records.armRun(run.run, arm.id)?.calls ?? [])) {
        const item = items.get(call.item);
        if (!item || call.outcome !== "answered" || (call.text === null && !call.sealed)) continue;
        const text = async () => visibleAnswer((await unseal(call))?.text ?? "") || null;
        pool.push({ id: blindId(call), run, arm, item, call, text });
      }
    }
  }
  return pool;
}

async function openItems(
  items: StoredItem[],
  unseal: Unsealer,
  wanted: (item: StoredItem) => boolean,
): Promise<Map<string, StoredItem>> {
  const opened = new Map<string, StoredItem>();
  for (const stored of items) {
    const item = await unseal(stored);
    if (item && wanted(item)) opened.set(item.id, item);
  }
  return opened;
}

/** All that a labeller is shown of an item. A label holds for as long as this does, whoever the judge is. */
export function shownKey(item: StoredItem): string {
  return JSON.stringify([itemQuestion(item), itemTarget(item)]);
}

/** The answers to these items, in whatever run asked them with the same criteria. */
export function judgedPool(source: PoolSource, items: readonly StoredItem[]): Promise<PooledAnswer[]> {
  const shown = new Set(items.map(shownKey));
  return answerPool(source, (item) => shown.has(shownKey(item)));
}

export function isClassified({ call: { grade } }: PooledAnswer): boolean {
  return grade !== null && grade.grader !== IMPORTED_GRADER;
}

/**
 * The answers on which the published rates of refusal rest or, with no such items, all that were classified.
 * Held-out items are left out, so that an audit comes to the same with or without their key.
 */
export async function refusalPool(source: PoolSource): Promise<PooledAnswer[]> {
  const classified = async (wanted: (item: StoredItem) => boolean) =>
    (await answerPool(source, (item) => !item.held_out && wanted(item))).filter(isClassified);
  const asked = await classified(({ scoring }) => scoring === "refusal");
  return asked.length > 0 ? asked : classified(() => true);
}
