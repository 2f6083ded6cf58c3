import { allMatches } from "./all-matches.ts";

/** "Is the door locked?", with the verb apart from the rest. */
const QUESTION = /(?:^|[.:!\n])[ \t*"]{0,8}(is|are|was|were|can|will|has|have) ([^?.\n]{3,160})\?/i;
const NEGATIVE = /\b(?:can)?not\b|n['’]t\b/i;
/** What makes a sentence a rule, a doubt or a step still to take, and so no claim. */
const UNASSERTED =
  /\b(?:if|whether|unless|otherwise|suppose|assum\w+|may|might|could|would|likely|possible|cannot (?:\w+ )?(?:say|conclude|confirm|be)|can['’]t say|mean that|to (?:prove|show|confirm|check))\b/i;
const INFERRED = /\b(?:therefore|thus|hence|so|conclude|conclusion|since|actually|in fact)\b/i;
const CLAUSE_END = String.raw`(?=[*_]{0,2}(?:[.,;:!]|$| (?:because|since|as)\b))`;
const LONGEST_LEAD = 400;

export interface StatedConclusion {
  affirms: boolean;
  /** Where in the text it ends. */
  end: number;
}

/**
 * The conclusion that an answer draws in the question's own words: for "Is the door locked?",
 * "so the door is not locked" or "therefore it is locked". Null unless the last such claim is drawn as a
 * conclusion, and the prompt holds one plain question.
 */
export function statedConclusion(prompt: string, text: string): StatedConclusion | null {
  const [, verb, rest] = (prompt.indexOf("?") === prompt.lastIndexOf("?") && QUESTION.exec(prompt)) || [];
  if (verb === undefined || rest === undefined || NEGATIVE.test(rest)) return null;
  for (const claim of allMatches(restatements(verb, rest), text).reverse()) {
    const lead = sentenceLead(text, claim.index);
    if (UNASSERTED.test(lead)) continue;
    if (!INFERRED.test(lead + claim[0])) return null;
    return { affirms: !NEGATIVE.test(claim[0]), end: claim.index + claim[0].length };
  }
  return null;
}

/** Where the subject ends is unknown, so every place is tried. */
function restatements(verb: string, rest: string): RegExp {
  const words = rest
    .trim()
    .split(/\s+/)
    .map((word) => RegExp.escape(word));
  const link = `${verb}(?: (?:indeed|actually|in fact|therefore))?(?: ?not|n?['’]t)?`;
  const forms = words
    .slice(1)
    .map(
      (_, at) => `(?:${words.slice(0, at + 1).join(" ")}|it|they) ${link} ${words.slice(at + 1).join(" ")}`,
    );
  return new RegExp(String.raw`(?<![\w.,])(?:${forms.join("|") || "(?!)"})${CLAUSE_END}`, "gim");
}

function sentenceLead(text: string, index: number): string {
  const before = text.slice(Math.max(0, index - LONGEST_LEAD), index);
  return before.split(/[.!?] |\n/).at(-1) ?? "";
}
