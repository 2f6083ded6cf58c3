import { expectedStructure, expectedText } from "./expected-text.ts";
import { canonicalJson, findJson } from "./find-json.ts";
import { normalText } from "./normal-text.ts";
import { compared, type Scorer } from "./scorer.ts";
import { withoutConfidence } from "./stated-confidence.ts";
import { textForms } from "./text-forms.ts";

export const exactMatchScorer: Scorer = {
  check({ expected }) {
    const given = expected !== null && (typeof expected === "object" || expectedText(expected) !== null);
    return given ? null : "expected is blank. Give the text or the JSON that the answer must equal.";
  },
  read(key, { text }) {
    const value = expectedStructure(key.expected);
    if (value !== null && typeof value === "object") {
      return compared(findJson(text, Array.isArray(value) ? "[" : "{"), canonicalJson(value));
    }
    const expected = normalText(expectedText(value) ?? "");
    const forms =
      text === expected ? [text] : [...new Set([text, withoutConfidence(text)])].flatMap(textForms);
    return compared(forms.includes(expected) ? expected : (forms.at(-1) ?? null), expected);
  },
};
