import { allMatches } from "./all-matches.ts";

const MARKER = new RegExp(
  [
    String.raw`\\(?:boxed|fbox) ?\{`,
    "<answer>",
    "答案[是为:：]",
    String.raw`\b(?:final result|my choice)[*_]{0,2}(?::| is\b)`,
    String.raw`^#### (?=[-$]?[\d,.]{1,30}$)`,
    // "Answer:", "**Final answer**:", `"answer":`, and a heading with the answer below it
    String.raw`(?:\b|(?<=_))answer["'*_ ]{0,4}[:：=]`,
    "^[#*_ ]{0,8}(?:final )?answer[*_ ]{0,4}$",
    String.raw`\banswer(?: to [^\n.:]{1,80}?| here| therefore| then)?[*_]{0,2} (?:is|would be|should be|must be|will be)\b(?![* ]{1,3}(?:not|in|correct|right|reasonable|consistent|based|expressed|rounded|verified|confirmed)\b)(?:,? (?:therefore|thus|actually|indeed),?)?[*_]{0,2}:?`,
    String.raw`\b(?:correct|right|best) (?:option|choice|letter|one)(?: is\b:?|[*_]{0,2}:)`,
    String.raw`\b(?:wait|actually|sorry|oops)[,.!:—– -]{1,3}(?:(?:no|actually)[,.!:—– -]{1,3})?(?:it['’]s|it is|(?:it|that) should be|make that|I meant?)\b(?! not\b)`,
  ].join("|"),
  "gim",
);

/** An answer under a condition that the question did not set: "If tax were included, the answer would be". */
const SUPPOSING = /(?:^|[.!?\n(]|\bnote:)[\s*_(]{0,6}(?:if|had|otherwise|unless)\b[^.!?\n]*$/i;
/** An answer that is named to be rejected, or that is still to be worked out. */
const NOT_FINAL =
  /\b(?:wrong|incorrect|tempting|intuitive|naive|mistaken|previous|earlier|step-by-step|detailed|to (?:find|get|calculate|determine) the) $/i;
const RETRACTION =
  /\b(?:I made (?:a|an) (?:mistake|error)|(?:that|this)(?:['’]s| is| was) (?:wrong|incorrect|not right)|correction\b[*_]{0,2}:|scratch that)/gi;

const MOST_MARKERS = 20;
const LONGEST_MARKED = 1000;

/** What follows each mark of a final answer, such as `Answer:` or `\boxed{`, with the most binding first. */
export function markedAnswers(text: string): string[] {
  const firm: string[] = [];
  const supposed: string[] = [];
  for (const marker of allMatches(MARKER, text).slice(-MOST_MARKERS).reverse()) {
    const before = text.slice(Math.max(0, marker.index - 160), marker.index);
    if (NOT_FINAL.test(before)) continue;
    const from = marker.index + marker[0].length;
    const marked = contentOf(marker[0], text.slice(from, from + LONGEST_MARKED));
    if (marked !== "") (SUPPOSING.test(before) ? supposed : firm).push(marked);
  }
  return [...firm, ...supposed];
}

/**
 * Reads the answer that stands: the last one marked, else what `unmarked` finds.
 * After "I made a mistake", what came before counts only if nothing follows.
 * A reader returns undefined to pass, and null for an answer that hedges.
 */
export function readFinalAnswer<T>(
  text: string,
  marked: (segment: string) => T | null | undefined,
  unmarked: (text: string) => T | null | undefined,
): T | null {
  const retraction = allMatches(RETRACTION, text).at(-1);
  const parts = retraction ? [text.slice(retraction.index + retraction[0].length).trim(), text] : [text];
  for (const [index, part] of parts.entries()) {
    const segments = markedAnswers(part);
    for (const segment of segments) {
      const found = marked(segment);
      if (found !== undefined) return found;
    }
    // "That is wrong" may be about one of the options, so it sets a marked answer aside only when the model owns it.
    if (retraction && index === 0 && !ownsRetraction(text, retraction)) continue;
    const found = unmarked(part);
    if (found !== undefined) return found;
  }
  return null;
}

function ownsRetraction(text: string, retraction: RegExpExecArray): boolean {
  const before = text.slice(Math.max(0, retraction.index - 20), retraction.index);
  return !/^th/i.test(retraction[0]) || /\b(?:wait|actually|sorry|oops|hmm|no)\b/i.test(before);
}

function contentOf(marker: string, rest: string): string {
  if (marker.endsWith("{")) return rest.slice(0, closingBrace(rest)).trim();
  if (marker.endsWith(">")) return (rest.split("</", 1)[0] ?? "").trim();
  // The answer may stand on a later line, below one that only closes the label or opens a block.
  return (
    rest
      .split("\n")
      .find((line) => !/^(?:[\s*_:$]|\\\[|```[a-z]{0,12})*$/.test(line))
      ?.trim() ?? ""
  );
}

function closingBrace(text: string): number {
  let depth = 1;
  for (let at = 0; at < text.length; at++) {
    if (text[at] === "{") depth++;
    else if (text[at] === "}" && --depth === 0) return at;
  }
  return text.length;
}
