import { allMatches } from "./all-matches.ts";
import { expectedText, quoted } from "./expected-text.ts";
import { type FoundNumber, findNumbers, plainMath } from "./find-numbers.ts";
import type { AnswerKey } from "./grading.ts";
import { readFinalAnswer } from "./marked-answers.ts";
import { numberWordsToDigits } from "./number-words.ts";
import { compared, NOTHING_EXTRACTED, type Scorer } from "./scorer.ts";

type Found = FoundNumber | null | undefined;

const INTEGER = /^(?:0|-?[1-9]\d*)$/;
const SENTENCE_END = /(?<=[.!?][*)]{0,3})\s+(?=[^\sa-z\d])|\n/;
/** Brackets that hold a remark or a check, and not a term of a sum. */
const ASIDE = /(?<=^|[\s*])\([^()\n]{1,300}\)(?! ?[-+×*/=÷^] ?[\d($])/g;
const REMARK =
  /^[\s*_#>-]{0,8}(?:note|n\.b|check|to (?:check|verify|confirm)|verif|double-check|let me know|if you|(?:I )?hope|confidence|source)/i;
const REASON =
  /,? (?:because|since|as there|given that|assuming|which is (?:the|\d+ (?:more|less)))\b|, (?:not|rather than|instead of) /;
const BOLD = /\*\*([^*\n]{1,200})\*\*(?!:)/g;
const HEADING = /^(?:step|part|case|option|method|day|week|year)\b|^\d+[.)] |:$/i;
const CIRCUMSTANCE = /\b(?:after|per|across|within|during|out of|[Ss]tep)(?: the| all)? $/;
const PERIOD = /^[ -](?:second|minute|hour|day|week|month|year)/;
const LONE_NUMBER = /^[\s*_`$€£¥₹#]{0,8}-?\$?[\d,./]{1,40}(?: ?%| ?[A-Za-z°]{1,12})?[\s*_`$.!]{0,8}$/;

export const numberScorer: Scorer = {
  check: (key) =>
    expectedNumber(key) === undefined
      ? `expected is ${quoted(key.expected)}, which is not a number. Write one such as 1340, -0.5 or 2/5, with a point for decimals, or use exact_match.`
      : null,
  read(key, { text }) {
    const expected = expectedNumber(key);
    if (expected === undefined) return NOTHING_EXTRACTED;
    if (INTEGER.test(text)) return compared(text, expected.value);
    const found = finalNumber(plainMath(text), key.input ?? "");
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

function finalNumber(text: string, question: string): FoundNumber | null {
  const read = (from: string) =>
    readFinalAnswer(
      // "A:" on the last line is how worked examples in the style of GSM8K give the answer.
      from.replace(/^A:(?=[^\n]{1,40}(?![\s\S]))/m, "Answer:"),
      (segment) => marked(/\d/.test(segment) ? segment : numberWordsToDigits(segment), question),
      (part) => unmarked(part, question),
    );
  return read(text) ?? (/\d/.test(text) ? null : read(numberWordsToDigits(text)));
}

function marked(segment: string, question: string): Found {
  const sentence = withoutAsides(segment.split(SENTENCE_END, 1)[0] ?? "");
  const [first, second] = findNumbers(sentence);
  if (!first) return undefined;
  // "The answer is found by adding 3 and 4" and a numbered list below "Answer:" both lead into working.
  if (/^[\s*]*(?:\d+[.)] +\S|(?:found|obtained|calculated|given|computed) by\b)/.test(segment) && second)
    return undefined;
  if (second && hedges(sentence, first, second)) return null;
  const opens = !/\p{L}{2}/u.test(
    sentence.slice(0, first.start).replace(/about|approx\w*|exactly|roughly/, ""),
  );
  const isTerm =
    /^[^,;=]{0,20}?(?:[-+×*/÷x] ?[$(]?\d|=)/.test(sentence.slice(first.end)) && sentence.includes("=");
  const isWorking = isTerm && !/^[\w *]{0,20}[,;:]/.test(sentence.slice(first.end));
  return opens && !isWorking ? first : (lastBold(sentence, question) ?? concluding(sentence, question));
}

function unmarked(text: string, question: string): Found {
  const lines = text.split("\n").filter((line) => line.trim() !== "");
  const lone = [lines.at(-1), lines[0]].find(
    (line) => line !== undefined && LONE_NUMBER.test(line) && /\d/.test(line),
  );
  if (lone) return findNumbers(lone)[0];
  const sentences = withoutAsides(text)
    .split(SENTENCE_END)
    .filter((each) => /\d/.test(each));
  const remarkFrom = sentences.findLastIndex((sentence) => !REMARK.test(sentence));
  const closing = sentences[remarkFrom] ?? sentences.at(-1) ?? "";
  // Bold type marks the answer at the end or the very start. In between, it marks steps on the way.
  const lastLine = lines.findLast((line) => line.includes(closing.trim())) ?? "";
  const opening = lines.length > 1 && lines[0]?.includes("=") ? "" : (lines[0] ?? "");
  return (
    lastBold(closing, question) ??
    lastBold(closing.includes("=") ? "" : lastLine, question) ??
    lastBold(opening, question) ??
    concluding(closing, question)
  );
}

function withoutAsides(text: string): string {
  const rest = text.replace(ASIDE, "");
  return /\d/.test(rest) ? rest : text;
}

function lastBold(text: string, question: string): Found {
  const bold = allMatches(BOLD, text)
    .map((match) => match[1] ?? "")
    .filter((each) => /\d/.test(each) && !HEADING.test(each));
  return bold.length === 0 ? undefined : concluding(bold.join(" and "), question);
}

/** The number that a sentence arrives at: its last, but for reasons, circumstances and what the question gave. */
function concluding(sentence: string, question: string): Found {
  const claim = sentence.split(REASON, 1)[0] ?? "";
  const text = /\d/.test(claim) && !/^\W{0,4}(?:since|because)/i.test(claim) ? claim : sentence;
  const result = text.slice(text.lastIndexOf("=") + 1);
  const scope = /\d/.test(result) ? result : text;
  const numbers = findNumbers(scope);
  const [before, last] = [numbers.at(-2), numbers.at(-1)];
  if (!before || !last) return last;
  if (hedges(scope, before, last)) return null;
  const given = new Set(findNumbers(plainMath(question)).map(({ value }) => value));
  const claims = numbers.filter((number) => !isCircumstance(scope, number));
  const stated = claims.findLast(({ start }) =>
    /\b(?:is|are|was|be|equals)[ :*$€£]{1,5}$/.test(scope.slice(Math.max(0, start - 12), start)),
  );
  if (stated && stated === claims.at(-1)) return stated;
  return claims.findLast(({ value }) => !given.has(value)) ?? claims.at(-1) ?? last;
}

function isCircumstance(text: string, { start, end }: FoundNumber): boolean {
  const before = text.slice(Math.max(0, start - 20), start);
  return (
    CIRCUMSTANCE.test(before) ||
    (/\b(?:in|over|for)(?: the)? $/.test(before) && PERIOD.test(text.slice(end, end + 10)))
  );
}

/** "5 or 6" hedges; "2/5 or 0.4" says one thing twice. */
function hedges(text: string, first: FoundNumber, second: FoundNumber): boolean {
  const same =
    first.value === second.value || first.value === second.alternative || first.alternative === second.value;
  const rounded = Math.abs(Number(first.value) - Number(second.value)) < 0.01;
  return !same && !rounded && /^\*{0,2} or [*$]{0,3}$/.test(text.slice(first.end, second.start));
}
