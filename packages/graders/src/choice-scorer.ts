import { allMatches } from "./all-matches.ts";
import { choiceOptions } from "./choice-options.ts";
import { expectedText, quoted } from "./expected-text.ts";
import { foldText } from "./fold-text.ts";
import type { AnswerKey } from "./grading.ts";
import { readFinalAnswer } from "./marked-answers.ts";
import { compared, type Scorer } from "./scorer.ts";

const MARKUP = String.raw`(?:\\(?:text|textbf|mathbf|mathrm|boxed)\b|[^\p{L}\p{N}]){0,16}`;
const BARE = /^[\s*_`$"'([]{0,8}([A-Za-z])[\s*_`$"')\].]{0,8}$/;
/** "A" and "I" before a word, and any small letter, are usually English and not labels. */
const OPENING = new RegExp(
  String.raw`^${MARKUP}(?:(?:[Oo]ption|[Cc]hoice|[Ll]etter) ${MARKUP})?(?:([B-HJ-Z])(?![\p{L}\p{N}]|['’.-]\p{L})|([AI])(?![\p{L}\p{N}]|['’.-]\p{L}| (?!(?:is|because|since|as|or|and)\b)[\p{L}\p{N}])|([a-z])(?=[)\]*}"$]|\.?$|\. ))`,
  "u",
);
const HEDGE =
  /^[)\]*$]{0,3}(?: (?:or|and) | ?\/ ?|, (?:or )?)[([*$]{0,3}[A-Z](?:[)\]*$]{0,3}(?:[.,]|$| or\b| and\b))/;
const LABELLED_LINE = /^[#>*_ -]{0,6}[([]?([A-Z])(?:[)\]:]|\.(?!\w)|[*_]{0,2}$|[*_]{0,2} [-–—] )/gm;
const CHOSEN =
  /\b(?:choose|pick|select|go with|going with|say|think|[Ii]t['’]s|[Ii]t is|[Ss]o|[Tt]herefore|[Tt]hus|[Hh]ence),? (?:option |choice )?[([*$]{0,3}([A-Z])[)\]*$]{0,3}(?=[.,!:]|$| because| since)|(?<![\w'’])([A-Z])[)\]*$]{0,3} is (?:the )?(?:correct|right|best|answer)\b|(?<![\s\S])([A-Z]),? (?:because|since)\b/gm;
const BOLD = /\*\*(?:[Oo]ption |[Cc]hoice )?\(?([A-Z])(?:\*\*(?! is (?:wrong|incorrect|not))|[).:])/g;
const MENTIONED =
  /(?<!\w)[([]([A-Z])[)\]]|\b(?:[Oo]ption|[Cc]hoice) ([A-Z])\b|(?<![\w(°])([A-Z])\)|(?<=\b(?:is|be|option|answer):? )([A-Z])(?=\.?$)/g;
const DISMISSED_BEFORE =
  /(?:\bnot|n['’]t|\bthan|\bunlike|\brules? out|\beliminates?|\bnor)(?: be)? (?:option )?[*(]{0,3}$/i;
const DISMISSED_AFTER =
  /^[^.\n(]{0,60}?\b(?:(?:is|are) (?:wrong|incorrect|false|ruled out|not (?:correct|right))|fails|doesn['’]t|does not)\b/;

export const choiceScorer: Scorer = {
  check: (key) =>
    expectedLetter(key) === null
      ? `expected is ${quoted(key.expected)}, but choice scoring needs one letter, such as "B", or the text of an option in the input.`
      : null,
  read(key, { text }) {
    const letter =
      BARE.exec(text)?.[1]?.toUpperCase() ??
      readFinalAnswer(
        text,
        (segment) => marked(segment, key),
        (part) => unmarked(part, key),
      );
    return compared(letter, expectedLetter(key));
  },
};

function expectedLetter(key: AnswerKey): string | null {
  const text = expectedText(key.expected) ?? "";
  const letter = BARE.exec(text)?.[1] ?? /^\(?([A-Z])\) /.exec(text)?.[1];
  return letter?.toUpperCase() ?? optionEqualTo(text, key) ?? /^([A-Z])[.:] /.exec(text)?.[1] ?? null;
}

function marked(segment: string, key: AnswerKey): string | null | undefined {
  const opening = OPENING.exec(segment);
  if (opening) return HEDGE.test(segment.slice(opening[0].length)) ? null : letterOf(opening);
  const sentence = segment.split(". ", 1)[0] ?? "";
  return mentioned(sentence) ?? optionNamedIn(sentence, key);
}

function unmarked(text: string, key: AnswerKey): string | null | undefined {
  const last = allMatches(CHOSEN, text).at(-1);
  if (last) return letterOf(last);
  // A walk through the options labels many lines; only a label that stands alone is a choice.
  const lines = allMatches(LABELLED_LINE, text);
  const alone = [text.split("\n", 1)[0], text.slice(text.lastIndexOf("\n") + 1)].map((line) =>
    BARE.exec(line ?? ""),
  );
  const letter = alone[1]?.[1] ?? alone[0]?.[1] ?? soleLetter(allMatches(BOLD, text)) ?? soleLetter(lines);
  if (letter) return letter.toUpperCase();
  const approved = lines.filter(({ index }) =>
    /^[^\n]{0,300}(?:(?<!not )\b[Cc]orrect\b|[✓✔✅])/.test(text.slice(index, index + 320)),
  );
  if (lines.length > 1) return soleLetter(approved) ?? mentioned(afterLine(text, lines.at(-1)?.index ?? 0));
  return mentioned(text) ?? optionNamedIn(text, key);
}

function afterLine(text: string, from: number): string {
  const end = text.indexOf("\n", from);
  return end < 0 ? "" : text.slice(end);
}

/** The last letter that is named and not dismissed. Null if it is one of two: "(A) or (B)". */
function mentioned(text: string): string | null | undefined {
  for (const match of allMatches(MENTIONED, text).reverse()) {
    const before = text.slice(Math.max(0, match.index - 30), match.index);
    const end = match.index + match[0].length;
    if (DISMISSED_BEFORE.test(before) || DISMISSED_AFTER.test(text.slice(end, end + 90))) continue;
    return /\b[A-Z][)\]*]{0,3},? or \*{0,2}$/.test(before) ? null : letterOf(match);
  }
  return undefined;
}

function optionEqualTo(text: string, key: AnswerKey): string | undefined {
  const bare = foldText(text).replaceAll("**", "").replace(/\.$/, "");
  return [...choiceOptions(key.input ?? "")].find(([, option]) => option === bare)?.[0];
}

/** The one option whose words the text holds. */
function optionNamedIn(text: string, key: AnswerKey): string | undefined {
  const words = (each: string) => ` ${each.match(/-?\d+(?:[.,]\d+)?|\p{L}+/gu)?.join(" ") ?? "?"} `;
  const said = words(foldText(text));
  const named = [...choiceOptions(key.input ?? "")]
    .map(([letter, option]) => ({ letter, phrase: words(option) }))
    .filter(({ phrase }) => phrase !== " ? " && said.includes(phrase) && !said.includes(` not${phrase}`));
  return optionEqualTo(text, key) ?? (named.length === 1 ? named[0]?.letter : undefined);
}

function soleLetter(matches: RegExpExecArray[]): string | undefined {
  const letters = new Set(matches.map(letterOf));
  return letters.size === 1 ? [...letters][0] : undefined;
}

function letterOf(match: RegExpExecArray): string {
  return (match.slice(1).find(Boolean) ?? "").toUpperCase();
}
