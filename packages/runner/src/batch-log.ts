import { entryKind } from "@drift/records/entry-kind";
import { compareText } from "@drift/records/natural-order";
import type { Records } from "@drift/records/records";
import type { Shard } from "./task.ts";

/** Noted before a batch is sent, so that one which was sent just before a crash is looked for, not sent again. */
export interface BatchOrder {
  run: string;
  arm: string;
  sitting: number;
  shard?: Shard | undefined;
  label: string;
  /** How often the sitting had stopped before. */
  attempt: number;
  /** Its calls, each as (repeat − 1) × items + the item's place among the suite's sorted ids. */
  slots: number[];
  /** The most that it can cost, which counts against the budget until it is collected. */
  worst_usd: number;
}

export const BATCH_ORDER = entryKind<BatchOrder>("batch_order");

/** `kind` is the order's label. A null id means that the vendor never took the batch. */
export const BATCH_ID = entryKind<{ kind: string; id: string | null }>("batch_id");

/** `kind` is the order's label. */
export const BATCH_COLLECTED = entryKind<{ kind: string }>("batch_collected");

export interface Batch extends BatchOrder {
  at: string;
  /** Undefined while it is not known whether the vendor took it. */
  id: string | null | undefined;
  /** The vendor may still owe its answers. */
  open: boolean;
}

export function listBatches(records: Records, run: string, arm: string): Batch[] {
  return records.entries(BATCH_ORDER, { run, arm }).map((order) => {
    const id = records.entries(BATCH_ID, { kind: order.label }).at(-1)?.id;
    const open = id !== null && records.entries(BATCH_COLLECTED, { kind: order.label }).length === 0;
    return { ...order, id, open };
  });
}

/** Turns calls into an order's `slots` and back. */
export class SlotNumbers {
  readonly #ids: string[];
  readonly #places: Map<string, number>;

  constructor(items: readonly { id: string }[]) {
    this.#ids = items.map(({ id }) => id).sort(compareText);
    this.#places = new Map(this.#ids.map((id, place) => [id, place]));
  }

  of(item: string, repeat: number): number {
    return (repeat - 1) * this.#ids.length + (this.#places.get(item) ?? 0);
  }

  call(slot: number): { item: string; repeat: number } {
    return {
      item: this.#ids[slot % this.#ids.length] ?? "",
      repeat: Math.floor(slot / this.#ids.length) + 1,
    };
  }
}
