import type { AnswerKey } from "@drift/graders/grading";
import type { JsonObject } from "@drift/input/json";
import type { Prompt } from "@drift/providers/provider";

/** What is known of an item even without the key to its text. */
export interface ItemLabel {
  id: string;
  /** Covers what is asked and how it is graded. Two runs' items are paired when `id` and `hash` agree. */
  hash: string;
  block: string | null;
  held_out: boolean;
}

/** What is asked, and how the answer is graded. */
export interface Question extends Prompt, Omit<AnswerKey, "input"> {
  /** Settings of the item's scorer or probe, such as a rubric. */
  options?: JsonObject;
  /** Random text that keeps a held-out item from being guessed from its hash. It is never sent. */
  salt?: string;
}

export interface Item extends ItemLabel, Question {}

export interface Suite {
  name: string;
  /** Covers every item's label, in no order, including those in `locked`. */
  hash: string;
  /** Without this, no prompt or answer may reach the site, feeds, mail or chat. */
  publish: boolean;
  items: Item[];
  /** Held-out items that no key at hand can open. */
  locked: ItemLabel[];
}
