import { allMatches } from "./all-matches.ts";
import { expectedText, quoted } from "./expected-text.ts";
import type { AnswerKey } from "./grading.ts";
import { readFinalAnswer } from "./marked-answers.ts";
import { compared, type Scorer } from "./scorer.ts";
import { statedConclusion } from "./stated-conclusion.ts";

type Verdict = "yes" | "no";

const WORD = "(yes|no|true|false)";
/** The word is a verdict, and not the start of "no factors" or "no-one". */
const STANDS = String.raw`(?=[ \t]{0,3}(?:[^\p{L}\p{N} \t-]|-[ -]|$)| (?:because|since|as|it|he|she|they|I|the|there|you|we|that|this|but)\b)`;
const OPENING = new RegExp(
  String.raw`^(?:\\text(?:bf)?|[^\p{L}\p{N}]){0,12}(?:${WORD}${STANDS}|(yes) |(no) (?:way\b|\d))`,
  "iu",
);
const BRACKETED = new RegExp(String.raw`\[[ *"]{0,3}${WORD}[ *".]{0,3}\]`, "gi");
const SET_APART = new RegExp(
  String.raw`\*\*${WORD}[.!]?\*\*(?=[ ]?(?:[^\w ]|$))|^[#>*_ ]{0,6}${WORD}[.!*_ ]{0,6}$|\b(?:so|therefore|thus|hence),? ${WORD}(?=[.,!]|$)`,
  "gim",
);
const STANDING = new RegExp(String.raw`\b(?<!not |if )${WORD}${STANDS}`, "giu");
/** A check on the way, which the model asks and answers itself: "Divisible by 3? No." */
const CHECK = /\?[ *→:-]{1,6}(?:yes|no)\b/gi;
const SECOND_THOUGHT = /\b(?:Wait|Actually|Hmm|On second thought)\b/;
const OWNED_MISTAKE = /\bI (?:made an? (?:mistake|error)|was (?:wrong|mistaken))\b/i;
/** Both words side by side repeat the question, or hedge. */
const BOTH =
  /\[?\b(?:yes|no|true|false)\b[\]"'*”]{0,3}(?: (?:or|and) | ?\/ ?)[["'*“]{0,3}(?:yes|no|true|false)\b(?! \w{3,}s\b)\]?/gi;

/** So does a verdict for each case: "[Yes] if it is prime, or [No] if it is not". */
const EITHER_WAY =
  /\[?\b(?:yes|no)\b[\]"'*”]{0,3} if [^.\n]{1,100}?\b(?:yes|no)\b[\]"'*”]{0,3} (?:if|otherwise)\b/gi;

export const yesNoScorer: Scorer = {
  check: (key) =>
    expectedVerdict(key) === null
      ? `expected is ${quoted(key.expected)}, but yes_no scoring needs "yes" or "no". Write one of those.`
      : null,
  read: (key, { text }) => {
    const unhedged = text.replace(BOTH, "either").replace(EITHER_WAY, "either");
    const verdict = readFinalAnswer(unhedged, opening, unmarked);
    return compared(verdict && unlessContradicted(verdict, key, unhedged), expectedVerdict(key));
  },
};

/**
 * An answer that opens with one verdict and reasons its way to the other has given both, like a hedge,
 * unless it owns the change of mind or gives a verdict after its conclusion.
 */
function unlessContradicted(verdict: Verdict, { input }: AnswerKey, text: string): Verdict | null {
  if (input === undefined || opening(text) !== verdict) return verdict;
  const conclusion = statedConclusion(input, text);
  if (conclusion === null || conclusion.affirms === (verdict === "yes")) return verdict;
  if (readFinalAnswer(text.slice(conclusion.end), opening, unmarked) !== null) return verdict;
  if (!SECOND_THOUGHT.test(text) && !OWNED_MISTAKE.test(text)) return null;
  return conclusion.affirms ? "yes" : "no";
}

function expectedVerdict({ expected }: AnswerKey): Verdict | null {
  return verdictOf(/^\[?(yes|no|true|false|y|n)[\].]?$/i.exec(expectedText(expected) ?? "")) ?? null;
}

function opening(text: string): Verdict | undefined {
  return verdictOf(OPENING.exec(text));
}

function unmarked(text: string): Verdict | undefined {
  const own = text.replace(CHECK, "?");
  const reconsidered = own.slice(SECOND_THOUGHT.exec(own)?.index ?? own.length);
  return (
    last(BRACKETED, text) ??
    last(SET_APART, own) ??
    last(STANDING, reconsidered) ??
    opening(own) ??
    last(STANDING, own) ??
    last(STANDING, text)
  );
}

function last(pattern: RegExp, text: string): Verdict | undefined {
  return verdictOf(allMatches(pattern, text).at(-1));
}

function verdictOf(match: RegExpExecArray | null | undefined): Verdict | undefined {
  const word = match?.slice(1).find(Boolean);
  if (word === undefined) return undefined;
  return /^[yt]/i.test(word) ? "yes" : "no";
}
