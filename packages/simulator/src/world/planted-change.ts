import { shuffled } from "./item-chances.ts";

/** How a model differs from its first self. Shares are of all items that have a right answer. */
export interface PlantedChange {
  /** This share of items go from always right to always wrong. */
  lost?: number;
  /** The same drop in accuracy as `lost`, but five times as many items fail a fifth of their calls. */
  routed?: number;
  /** This share are lost, and as many of the always wrong are gained. Accuracy stays as it was. */
  swapped?: number;
  /** This share of calls open with other words. */
  reworded?: number;
  /** This share of the open prompts get new answers, as when another model is speaking. */
  openSwapped?: number;
  /** The share of calls that `openSwapped` reaches. By default all. */
  reach?: number;
  servedModel?: string;
  /** Input tokens are counted this many times as high, such as 1.3. */
  tokenizer?: number;
}

export const ROUTED_CALLS = 0.2;

export interface ChangedItems {
  lost: Set<string>;
  gained: Set<string>;
  routed: Set<string>;
}

/** The items that a change reaches. Throws if there are too few to plant all of it. */
export function changedItems(
  chances: ReadonlyMap<string, number>,
  change: PlantedChange,
  seed: number,
): ChangedItems {
  const order = shuffled([...chances.keys()], seed, "change");
  const right = order.filter((id) => chances.get(id) === 1);
  const wrong = order.filter((id) => chances.get(id) === 0);
  const take = (from: string[], share: number) => {
    const count = Math.round(share * chances.size);
    if (count <= from.length) return from.splice(0, count);
    throw new Error(
      `The change needs ${count} settled items and ${from.length} are left. Plant a smaller one.`,
    );
  };
  const { lost = 0, routed = 0, swapped = 0 } = change;
  return {
    lost: new Set([...take(right, lost), ...take(right, swapped)]),
    gained: new Set(take(wrong, swapped)),
    routed: new Set(take(right, routed / ROUTED_CALLS)),
  };
}
