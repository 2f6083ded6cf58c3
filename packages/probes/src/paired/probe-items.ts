import { InputError } from "@drift/input/input-error";
import { quote } from "@drift/input/quote";
import type { Item, Question, Suite } from "@drift/suite/suite";
import { itemHash } from "@drift/suite/suite-hash";

export interface ChosenItems {
  items: Item[];
  disclosures: string[];
}

/**
 * The items that a live probe can use. `needs` says which `suits` accepts. Held-out items are never among
 * them, since a probe's prompts and reports repeat questions and answers.
 */
export function chooseItems(suite: Suite, suits: (item: Item) => boolean, needs: string): ChosenItems {
  const open = suite.items.filter((item) => !item.held_out);
  const items = open.filter(suits);
  if (items.length === 0)
    throw new InputError(`This probe needs public items ${needs}, and ${quote(suite.name)} has none.`);
  const [heldOut, unsuited] = [suite.items.length - open.length, open.length - items.length];
  const disclosures = [
    heldOut > 0 && `Held-out items that a key here opens were left out: ${heldOut}.`,
    unsuited > 0 && `The probe needs items ${needs}. Others were left out: ${unsuited}.`,
  ];
  return { items, disclosures: disclosures.filter((each) => typeof each === "string") };
}

/** The item asked another way. Any analysis counts an item's variants as one. */
export function variantOf(item: Item, name: string, changes: Partial<Question>): Item {
  const question = { ...item, ...changes, options: { ...item.options, variant_of: item.id } };
  return { ...question, id: `${item.id}@${name}`, hash: itemHash(question) };
}

/** The item with its `choices` in the prompt, since structured output leaves no room for anything else. */
export function inFreeText({ choices, ...item }: Item): Item {
  return choices ? { ...item, input: `${item.input}\n\nChoose one of: ${choices.join(", ")}.` } : item;
}

/** A prompt for a judge or a proposer, whose reply is read and not graded. */
export function openItem(id: string, input: string): Item {
  const question = { input, scoring: "exact_match", expected: null } as const;
  return { ...question, id, hash: itemHash(question), block: null, held_out: false };
}
