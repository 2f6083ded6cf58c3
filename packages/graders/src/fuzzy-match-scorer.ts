import { distance } from "fastest-levenshtein";
import { expectedText, quoted } from "./expected-text.ts";
import { foldText } from "./fold-text.ts";
import type { Scorer } from "./scorer.ts";
import { textForms } from "./text-forms.ts";

/** Edit distance takes time in proportion to the product of the two lengths. */
const LONGEST_EXPECTED = 10_000;

export const fuzzyMatchScorer: Scorer = {
  check({ expected }) {
    const text = expectedText(expected);
    if (text === null)
      return `expected is ${quoted(expected)}. Give the text that the answer should resemble.`;
    if (text.length <= LONGEST_EXPECTED) return null;
    return `expected has ${text.length} characters, and fuzzy_match's limit is ${LONGEST_EXPECTED}. Shorten it, or use contains.`;
  },
  read(key, { text }) {
    const expected = foldText(expectedText(key.expected) ?? "");
    const forms = textForms(text).map(foldText);
    // Forms that differ by a few marks from a text far too long are as far off, so one of them is enough.
    const candidates = forms.filter((form, index) => index === 0 || form.length <= 2 * expected.length + 20);
    const score = Math.max(...candidates.map((form) => similarity(form, expected)));
    return { score, extracted: score === 1 ? expected : (forms.at(-1) ?? null) };
  },
};

function similarity(a: string, b: string): number {
  return 1 - distance(a, b) / Math.max(a.length, b.length, 1);
}
