import { expectedText, quoted } from "./expected-text.ts";
import { finalNumber } from "./final-number.ts";
import { type FoundNumber, findNumbers, plainMath } from "./find-numbers.ts";
import type { AnswerKey } from "./grading.ts";
import { compared, NOTHING_EXTRACTED, type Scorer } from "./scorer.ts";

const INTEGER = /^(?:0|-?[1-9]\d*)$/;

export const numberScorer: Scorer = {
  check: (key) =>
    expectedNumber(key) === undefined
      ? `expected is ${quoted(key.expected)}, which is not a number. Write one such as 1340, -0.5 or 2/5, with a point for decimals, or use exact_match.`
      : null,
  read(key, { text }) {
    const expected = expectedNumber(key);
    if (expected === undefined) return NOTHING_EXTRACTED;
    if (INTEGER.test(text)) return compared(text, expected.value);
    const found = finalNumber(text, key.input ?? "");
    if (found === null) return NOTHING_EXTRACTED;
    const sameReading = found.alternative === expected.value && expected.alternative === undefined;
    const sameUnitless = found.alternative === undefined && found.value === expected.alternative;
    return compared(sameReading || sameUnitless ? expected.value : found.value, expected.value);
  },
};

function expectedNumber({ expected }: AnswerKey): Pick<FoundNumber, "value" | "alternative"> | undefined {
  const typed = expectedText(expected) ?? "";
  if (INTEGER.test(typed)) return { value: typed };
  const text = plainMath(typed)
    .trim()
    .replace(/^\+?[$€£¥₹]? ?/, "")
    .replace(/ ?[€.]$/, "");
  const [found] = findNumbers(text);
  return found?.start === 0 && found.end === text.length && /\d$/.test(found.value) ? found : undefined;
}
