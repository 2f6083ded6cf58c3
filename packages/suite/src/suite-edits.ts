import { describePlace } from "@drift/input/input-error";
import { quote } from "@drift/input/quote";
import type { SuiteOnDisk } from "./load-suite.ts";
import type { ItemLabel } from "./suite.ts";

const MOST_LISTED = 20;

/** A line for each item added, removed or changed since `frozen`. It names ids and places, never text. */
export function listEdits(frozen: readonly ItemLabel[], { suite, places }: SuiteOnDisk): string[] {
  const before = new Map(frozen.map((label) => [label.id, label]));
  const now = [...suite.items, ...suite.locked];
  const isChanged = (label: ItemLabel): boolean => {
    const old = before.get(label.id) ?? label;
    return old.hash !== label.hash || old.block !== label.block || old.held_out !== label.held_out;
  };
  const list = (verb: string, labels: readonly ItemLabel[]): string[] => {
    const lines = labels.slice(0, MOST_LISTED).map(({ id }) => {
      const place = places.get(id);
      return `  ${verb} ${quote(id)}${place ? ` (${describePlace(place)})` : ""}`;
    });
    return labels.length > MOST_LISTED ? [...lines, `  ${verb} ${labels.length - MOST_LISTED} more`] : lines;
  };
  return [
    ...list(
      "added",
      now.filter(({ id }) => !before.has(id)),
    ),
    ...list(
      "removed",
      frozen.filter(({ id }) => !places.has(id)),
    ),
    ...list("changed", now.filter(isChanged)),
  ];
}
