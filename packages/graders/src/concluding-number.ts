import { type FoundNumber, findNumbers, plainMath } from "./find-numbers.ts";

const REASON =
  /,? (?:because|since|as there|given that|assuming|which is (?:the|\d{1,20} (?:more|less)))\b|, (?:not|rather than|instead of) /;
const CIRCUMSTANCE = /\b(?:after|per|every|across|within|during|out of|[Ss]tep)(?: the| all)? $/;
const PERIOD = /^[ -](?:second|minute|hour|day|week|month|year)/;
const STATES = /\b(?:is|are|was|be|equals)[ :*$€£]{1,5}$/;

/**
 * The number that a sentence arrives at: its last, but for reasons, circumstances and what the question gave.
 * Null if it hedges, and undefined if it holds none.
 */
export function concludingNumber(sentence: string, question: string): FoundNumber | null | undefined {
  const claim = claimOf(sentence);
  const numbers = findNumbers(claim);
  const [before, last] = [numbers.at(-2), numbers.at(-1)];
  if (!before || !last) return last;
  if (hedges(claim, before, last)) return null;
  const results = numbers.filter((number) => !isCircumstance(claim, number));
  const result = results.at(-1) ?? last;
  if (STATES.test(lead(claim, result))) return result;
  const given = new Set(findNumbers(plainMath(question)).map(({ value }) => value));
  return results.findLast(({ value }) => !given.has(value)) ?? result;
}

/** "5 or 6" hedges; "2/5 or 0.4" and "1/3 or 0.33" say one thing twice. */
export function hedges(text: string, first: FoundNumber, second: FoundNumber): boolean {
  const near = (a?: string, b?: string) => Math.abs(Number(a) - Number(b)) < 0.005;
  const same =
    near(first.value, second.value) ||
    near(first.value, second.alternative) ||
    near(first.alternative, second.value);
  return !same && /^\*{0,2} or [*$]{0,3}$/.test(text.slice(first.end, second.start));
}

/** The sentence without its reasons, and without the left side of an equation. */
function claimOf(sentence: string): string {
  const main = sentence.split(REASON, 1)[0] ?? "";
  const claim = /\d/.test(main) && !/^\W{0,4}(?:since|because)/i.test(main) ? main : sentence;
  const rightSide = claim.slice(claim.lastIndexOf("=") + 1);
  return /\d/.test(rightSide) ? rightSide : claim;
}

function isCircumstance(text: string, number: FoundNumber): boolean {
  const before = lead(text, number);
  const isPeriod = PERIOD.test(text.slice(number.end, number.end + 10));
  return CIRCUMSTANCE.test(before) || (isPeriod && /\b(?:in|over|for)(?: the)? $/.test(before));
}

function lead(text: string, { start }: FoundNumber): string {
  return text.slice(Math.max(0, start - 20), start);
}
