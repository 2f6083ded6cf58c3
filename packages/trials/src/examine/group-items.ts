import type { Json } from "@drift/input/json";
import type { Item } from "@drift/suite/suite";

/** The items that share each setting, in order of first use. */
export function groupItems(
  items: readonly Item[],
  settingOf: (item: Item) => (Json | undefined)[],
): [Item, ...Item[]][] {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const key = JSON.stringify(settingOf(item));
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}
