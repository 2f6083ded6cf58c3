import { type FoundNumber, findNumbers, plainMath } from "./find-numbers.ts";

const REASON =
  /,? (?:because|since|as there|given that|assuming|which is (?:the|\d{1,20} (?:more|less)))\b|, (?:not|rather than|instead of) /;
const CIRCUMSTANCE = /\b(?:after|per|every|across|within|during|out of|[Ss]tep)(?: the| all)? $/;
const PERIOD = /^[ -](?:second|minute|hour|day|week|month|year)/;
const OPERATOR_BEFORE = /(?:\d\)?(?: ?[+×÷] ?|[-–:*]| [-*/x] | times )[$(]{0,2}|(?:sqrt|√)[{( ]?)$/;
const OPERATOR_AFTER = /^(?:\)?(?: ?[+×÷] ?|[-–:*]| [-*/x] | times )[$(]{0,2}\d| ?(?:\\pi|π|\\sqrt|√))/;
const STATES = /\b(?:is|are|was|be|equals)[ :*$€£]{1,5}$/;

/**
 * The number that a sentence arrives at: its last, but for reasons, circumstances and what the question gave.
 * Null if it hedges or leaves a sum undone, and undefined if it holds none.
 */
export function concludingNumber(sentence: string, question: string): FoundNumber | null | undefined {
  const claim = claimOf(sentence);
  const all = findNumbers(claim);
  const numbers = all.filter((number) => !isTerm(claim, number));
  if (numbers.length === 0) return all.length === 0 ? undefined : null;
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

/** The sentence without its reasons, and with only the worked-out side of an equation. */
function claimOf(sentence: string): string {
  const main = sentence.split(REASON, 1)[0] ?? "";
  const claim = /\d/.test(main) && !/^\W{0,4}(?:since|because)/i.test(main) ? main : sentence;
  if (!claim.includes("=")) return claim;
  const sides = claim.split("=").slice(-2);
  const worked = (side: string) => findNumbers(side).some((number) => !isTerm(side, number));
  return sides.findLast(worked) ?? claim;
}

/** Whether a number is only a part of a sum, a range or a time: 3 + 4, 2π, 10-12, 3:45. */
export function isTerm(text: string, number: FoundNumber): boolean {
  return (
    OPERATOR_BEFORE.test(lead(text, number)) || OPERATOR_AFTER.test(text.slice(number.end, number.end + 12))
  );
}

function isCircumstance(text: string, number: FoundNumber): boolean {
  const before = lead(text, number);
  const isPeriod = PERIOD.test(text.slice(number.end, number.end + 10));
  return CIRCUMSTANCE.test(before) || (isPeriod && /\b(?:in|over|for)(?: the)? $/.test(before));
}

function lead(text: string, { start }: FoundNumber): string {
  return text.slice(Math.max(0, start - 20), start);
}
