import type { ItemLabel, Question } from "@drift/suite/suite";
import type { Sealed } from "./call.ts";

/** An item as the record keeps it. A held-out item's question is sealed; an imported one's may be partly unknown. */
export interface StoredItem extends ItemLabel, Partial<Question> {
  sealed?: Sealed;
}

export interface StoredSuite {
  name: string;
  hash: string;
  items: StoredItem[];
}

/** The key that pairs an item with itself in another run. */
export function pairingKey(item: ItemLabel): string {
  return `${item.hash}:${item.id}`;
}
