import { expectedStructure, expectedText, quoted } from "./expected-text.ts";
import { foldText } from "./fold-text.ts";
import type { AnswerKey } from "./grading.ts";
import { checklist, type Scorer } from "./scorer.ts";

export const containsScorer: Scorer = {
  check(key) {
    const phrases = expectedPhrases(key);
    if (phrases.length > 0 && !phrases.includes(null)) return null;
    return `expected is ${quoted(key.expected)}. Give the text that the answer must contain, or a list of such texts, none blank.`;
  },
  read(key, { text }) {
    const folded = foldText(text);
    return checklist(
      expectedPhrases(key).map((phrase) => phrase !== null && folded.includes(foldText(phrase))),
    );
  },
};

export function expectedPhrases({ expected }: AnswerKey): (string | null)[] {
  const list = expectedStructure(expected);
  // The text `[1]` is a citation to look for, not a list that holds a number.
  const isList = Array.isArray(list) && (list === expected || list.every((each) => typeof each === "string"));
  return isList ? list.map(expectedText) : [expectedText(expected)];
}
