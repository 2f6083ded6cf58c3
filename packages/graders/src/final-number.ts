import { allMatches } from "./all-matches.ts";
import { concludingNumber, hedges, isTerm } from "./concluding-number.ts";
import { type FoundNumber, findNumbers, plainMath } from "./find-numbers.ts";
import { readFinalAnswer } from "./marked-answers.ts";
import { numberWordsToDigits } from "./number-words.ts";

type Found = FoundNumber | null | undefined;

/** Worked examples in the style of GSM8K end on such a line. */
const SHORT_LABEL = /^A:(?=[^\n]{1,40}(?![\s\S]))/m;
const LIST_LABEL = /^[ \t*#]{0,8}\d{1,2}[.)] (?=\S)/gm;
const SENTENCE_END = /(?<=[.!?][*)]{0,3}) (?=[^a-z])|\n/;
/** Brackets that hold a remark or a check, and not a term of a sum. */
const ASIDE = /(?<=^|[\s*])\([^()\n]{1,300}\)(?! ?[-+×*/=÷^] ?[\d($])/g;
const REMARK =
  /^[\s*_#>-]{0,8}(?:note|n\.b|check|to (?:check|verify|confirm)|verif|double-check|let me know|if you|(?:I )?hope|confidence|source)/i;
const CONCLUDES = /^\W{0,4}(?:so|therefore|thus|hence|in total|altogether|finally)\b/i;
const BOLD = /\*\*([^*\n]{1,200})\*\*(?!:)/g;
const HEADING = /^(?:step|part|case|option|method|day|week|year)\b|:$/i;
const LONE_NUMBER = /^[\s*_`$€£¥₹#]{0,8}-?\$?\.?\d[\d,./]{0,40}(?: ?%| ?[A-Za-z°]{1,12})?[\s*_`$.!]{0,8}$/;
/** A numbered list below "Answer:", and "the answer is found by", both lead into working. */
const INTO_WORKING =
  /^(?:•|(?:found|obtained|calculated|given|computed) by\b|[*_ ]{0,3}(?:first,? |let['’ ]|step |to (?:find|solve|calculate)|we (?:need|can|first|start)))/i;
/** A section that checks or explains a result given above it. */
const AFTERWORD = /^[*#_ ]{0,8}(?:verification|check|explanation)[*_: ]{0,6}$/im;
const BEFORE_EQUALS = /^[^,;:=]{0,40}=/;

/** The number that an answer gives as its result. Null if there is none, or if it offers two. */
export function finalNumber(answer: string, question: string): FoundNumber | null {
  const plain = plainMath(answer).replaceAll("= - ", "= -").replace(SHORT_LABEL, "Answer:");
  const text = allMatches(LIST_LABEL, plain).length > 1 ? plain.replace(LIST_LABEL, "• ") : plain;
  return readFinalAnswer(
    withDigits(text),
    (segment) => marked(withDigits(segment), question),
    (part) => unmarked(part, question),
  );
}

function withDigits(text: string): string {
  return /\d/.test(text) ? text : numberWordsToDigits(text);
}

function marked(segment: string, question: string): Found {
  const sentence = withoutAsides(segment.split(SENTENCE_END, 1)[0] ?? "");
  const [first, second] = findNumbers(sentence);
  if (!first || INTO_WORKING.test(segment)) return undefined;
  if (second && hedges(sentence, first, second)) return null;
  const lead = sentence.slice(0, first.start).replace(/about|approx\w*|exactly|roughly/, "");
  if (!/\p{L}{2}/u.test(lead) && !isTerm(sentence, first) && !BEFORE_EQUALS.test(sentence.slice(first.end)))
    return first;
  return inBold(sentence, question) ?? concludingNumber(sentence, question) ?? undefined;
}

function unmarked(text: string, question: string): Found {
  const lines = withoutAsides(withoutAfterword(text))
    .split("\n")
    .filter((line) => line.trim() !== "");
  const lone = [lines.at(-1), lines[0], /^(?!1\.)\d+\.(?= [A-Z])/.exec(text)?.[0]].find((line) =>
    LONE_NUMBER.test(line ?? ""),
  );
  if (lone) return findNumbers(lone)[0];
  const lastLine = lines.findLast(bearsResult) ?? lines.findLast((line) => /\d/.test(line)) ?? "";
  const closing = lastLine.split(SENTENCE_END).findLast(bearsResult) ?? lastLine;
  // Bold type marks the answer at the end or the very start. In between, it marks steps on the way.
  const emphasised = CONCLUDES.test(closing)
    ? []
    : [lastLine, lines[0] ?? ""].filter((line) => !line.includes("="));
  const bold = [closing.slice(closing.lastIndexOf("=") + 1), ...emphasised].map((part) =>
    inBold(part, question),
  );
  return bold.find(Boolean) ?? concludingNumber(closing, question);
}

function bearsResult(text: string): boolean {
  return /\d/.test(text) && !REMARK.test(text) && !/^[^.!]*\?\s*$/.test(text.slice(-300));
}

function withoutAfterword(text: string): string {
  const result = text.slice(0, AFTERWORD.exec(text)?.index);
  return /\d/.test(result) && !CONCLUDES.test(text.slice(text.lastIndexOf("\n") + 1)) ? result : text;
}

function withoutAsides(text: string): string {
  const rest = text.replace(ASIDE, "");
  return /\d/.test(rest) ? rest : text;
}

function inBold(text: string, question: string): Found {
  const bold = allMatches(BOLD, text)
    .map((match) => match[1] ?? "")
    .filter((each) => !HEADING.test(each));
  return concludingNumber(bold.join(" and "), question);
}
