import { contentHash } from "@drift/input/content-hash";
import type { ItemLabel, Question } from "./suite.ts";

/** 128 bits: every run stores one for each item, and an accidental match is still out of reach. */
const ITEM_HASH_LENGTH = 32;

/** Covers what is asked and how it is graded, but not the item's id or block. `54` and `"54"` are one key. */
export function itemHash(question: Partial<Question>): string {
  const { input, history, choices, scoring, expected, threshold, options, salt } = question;
  return contentHash({
    input,
    history: history?.length ? history : undefined,
    choices: choices?.length ? choices : undefined,
    scoring,
    expected:
      typeof expected === "number" || typeof expected === "boolean"
        ? String(expected)
        : (expected ?? undefined),
    threshold,
    options: options && Object.keys(options).length > 0 ? options : undefined,
    salt,
  }).slice(0, ITEM_HASH_LENGTH);
}

/** Covers every item's label, in no order. */
export function suiteHash(labels: readonly ItemLabel[]): string {
  return contentHash(
    labels.map(({ id, hash, block, held_out }) => JSON.stringify([id, hash, block, held_out])).sort(),
  );
}
