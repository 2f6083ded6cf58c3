import { describePlace, InputError, type Place } from "@drift/input/input-error";
import { LIMITS } from "@drift/input/limits";
import type { Problems } from "@drift/input/problems";
import { quote } from "@drift/input/quote";
import type { Item, ItemLabel, Suite } from "./suite.ts";
import { suiteHash } from "./suite-hash.ts";
import { type CheckedCase, type SuiteOptions, toItem } from "./to-item.ts";
import type { WrittenCase } from "./written-case.ts";

export interface SuiteParts {
  name: string;
  /** The suite's file or folder, as messages show it. */
  path: string;
  cases: WrittenCase[];
  locked: ItemLabel[];
}

export interface Assembled {
  suite: Suite;
  /** Where each item is written, by id. */
  places: Map<string, Place>;
}

/** Checks every case, and throws all that is wrong at once, with whatever `problems` already holds. */
export function assembleSuite(parts: SuiteParts, problems: Problems, options: SuiteOptions): Assembled {
  const { name, path, cases, locked } = parts;
  refuseTooMany(cases.length, path);
  const places = new Map<string, Place>(locked.map(({ id }) => [id, { file: "the encrypted items" }]));
  const items: Item[] = [];
  let publish = true;
  for (const written of cases) {
    const checked = toItem(written, problems, options);
    if (!checked) continue;
    const { item } = checked;
    const place = written.placeOf(["id"]);
    const first = places.get(item.id);
    if (first) problems.add(describeRepeat(checked, first, place), place);
    else places.set(item.id, place);
    items.push(item);
    publish &&= checked.publish || item.held_out;
  }
  checkBlockSpellings(items, places, problems);
  problems.throwIfAny();
  if (items.length + locked.length === 0) {
    const fix = 'List some under "cases" in a YAML file, or as rows of a .jsonl or .csv file.';
    throw new InputError(`the suite has no cases. ${fix}`, { file: path });
  }
  publish &&= items.some((item) => !item.held_out);
  return { suite: { name, hash: suiteHash([...items, ...locked]), publish, items, locked }, places };
}

export function refuseTooMany(cases: number, path: string): void {
  if (cases <= LIMITS.items) return;
  const limit = LIMITS.items.toLocaleString("en");
  throw new InputError(`the suite is over the limit of ${limit} items. Split it.`, { file: path });
}

/** "Billing" beside "billing" would quietly split one block's figures in two. */
function checkBlockSpellings(items: Item[], places: Map<string, Place>, problems: Problems): void {
  const spellings = new Map<string, string>();
  for (const { id, block } of items) {
    const place = places.get(id);
    if (block === null || !place) continue;
    const plain = block.normalize("NFKC").toLowerCase().replace(/\.$/, "");
    const first = spellings.get(plain) ?? block;
    spellings.set(plain, first);
    if (first !== block)
      problems.add(`block ${quote(block)} is spelt ${quote(first)} elsewhere. Use one spelling.`, place);
  }
}

function describeRepeat({ item, hasOwnId }: CheckedCase, first: Place, here: Place): string {
  const where = first.file === here.file ? `on line ${first.line}` : `in ${describePlace(first)}`;
  return hasOwnId
    ? `id ${quote(item.id)} is already used ${where}. Rename one; history is matched by id.`
    : `this case repeats the one ${where}. Remove one, or give each an id.`;
}
