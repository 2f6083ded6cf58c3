import { InputError } from "@drift/input/input-error";
import { quote } from "@drift/input/quote";
import { compareNaturally } from "@drift/records/natural-order";
import type { StoredItem } from "@drift/records/stored-suite";
import { benjaminiHochberg } from "@drift/stats/benjamini-hochberg";
import type { CompareOptions, Subgroup } from "./comparison.ts";
import { contrast, type Scored } from "./contrast.ts";

/** Begins the tag that gives a `--context-rot` variant's length. */
export const DISTRACTOR_TAG = "distractor:";
const MOST_LISTED = 12;

/** By the tags with a prefix; or else by length of distractor, if there are any; or else by block. */
export function compareSubgroups(scored: readonly Scored[], options: CompareOptions): Subgroup[] {
  const padded = scored.some(({ item }) => item.options?.variant_of !== undefined);
  const prefix = options.subgroup ?? (padded ? DISTRACTOR_TAG : undefined);
  const groups = new Map<string, Scored[]>();
  for (const each of scored) {
    const names =
      prefix === undefined
        ? [each.item.block]
        : labelsOf(each.item).filter((label) => label.startsWith(prefix));
    for (const name of names.filter((label) => label !== null)) {
      groups.getOrInsert(name, []).push(each);
    }
  }
  if (prefix === undefined && groups.size < 2) return [];
  const tested = [...groups]
    .sort(([a], [b]) => compareNaturally(a, b))
    .flatMap(([name, members]) => {
      const result = contrast(members, options);
      return result ? [{ name, ...result }] : [];
    });
  const q = benjaminiHochberg(tested.map(({ p }) => p));
  return tested.map((each, at) => ({ ...each, q: q[at] ?? 1 }));
}

/** Refuses a prefix that no tag or block has, which would quietly give no subgroups. */
export function requireSubgroups(items: readonly StoredItem[], prefix: string | undefined): void {
  if (prefix === undefined) return;
  const labels = [...new Set(items.flatMap(labelsOf))];
  if (labels.some((label) => label.startsWith(prefix))) return;
  const some = labels.slice(0, MOST_LISTED).map(quote).join(", ");
  throw new InputError(
    `No tag or block begins with ${quote(prefix)}. ${some ? `Some that there are: ${some}.` : "The suite has none."}`,
  );
}

function labelsOf({ block, options }: StoredItem): string[] {
  const tags = Array.isArray(options?.tags) ? options.tags.map(String) : [];
  return block === null || tags.includes(block) ? tags : [block, ...tags];
}
