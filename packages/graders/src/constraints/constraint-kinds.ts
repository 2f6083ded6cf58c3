import { foldText } from "../fold-text.ts";
import {
  type ArgumentType,
  character,
  count,
  language,
  phrase,
  phrases,
  relation,
  text,
} from "./argument-types.ts";
import { isInLanguage } from "./is-in-language.ts";
import {
  countMatches,
  countOccurrences,
  countSentences,
  divided,
  hasWholePhrase,
  words,
} from "./text-counts.ts";

export interface ConstraintKind {
  takes: Record<string, ArgumentType<unknown>>;
  holds(answer: string, given: Record<string, unknown>): boolean;
}

function kind<T extends Record<string, unknown>>(
  takes: { [Name in keyof T]: ArgumentType<T[Name]> },
  holds: (answer: string, given: T) => boolean,
): ConstraintKind {
  return { takes, holds };
}

/** The 25 kinds of instruction in IFEval (Zhou et al. 2023, arXiv:2311.07911), under its names. */
export const CONSTRAINT_KINDS: Record<string, ConstraintKind> = {
  "change_case:capital_word_frequency": kind(
    { capital_relation: relation, capital_frequency: count },
    (answer, given) =>
      given.capital_relation(words(answer).filter(isCapitals).length, given.capital_frequency),
  ),
  "change_case:english_capital": kind({}, (answer) => isCapitals(answer) && isEnglish(answer)),
  "change_case:english_lowercase": kind(
    {},
    (answer) => /\p{Ll}/u.test(answer) && !/\p{Lu}/u.test(answer) && isEnglish(answer),
  ),
  "combination:repeat_prompt": kind({ prompt_to_repeat: phrase }, (answer, given) =>
    foldText(answer).startsWith(given.prompt_to_repeat),
  ),
  "combination:two_responses": kind({}, (answer) => {
    const parts = divided(answer, "******");
    return parts?.length === 2 && parts[0] !== parts[1];
  }),
  "detectable_content:number_placeholders": kind(
    { num_placeholders: count },
    (answer, given) => countMatches(answer, /\[[^[\]\n]*\]/g) >= given.num_placeholders,
  ),
  "detectable_content:postscript": kind({ postscript_marker: phrase }, (answer, given) => {
    const tight = (each: string) => each.replaceAll(". ", ".");
    return tight(foldText(answer)).includes(tight(given.postscript_marker));
  }),
  "detectable_format:constrained_response": kind({}, (answer) =>
    /My answer is (?:yes|no|maybe)\./.test(answer),
  ),
  "detectable_format:json_format": kind({}, isJson),
  "detectable_format:multiple_sections": kind(
    { section_spliter: text, num_sections: count },
    (answer, given) => {
      const numbered = answer
        .split(given.section_spliter)
        .slice(1)
        .filter((rest) => /^\s?\d/.test(rest));
      return numbered.length >= given.num_sections;
    },
  ),
  "detectable_format:number_bullet_lists": kind(
    { num_bullets: count },
    (answer, given) => countMatches(answer, /^[ \t]*[*-][ \t]/gm) === given.num_bullets,
  ),
  "detectable_format:number_highlighted_sections": kind({ num_highlights: count }, (answer, given) => {
    const highlights = answer.match(/\*\*[^\n*]+\*\*|\*[^\n*]+\*/g) ?? [];
    return highlights.filter((each) => /[^\s*]/.test(each)).length >= given.num_highlights;
  }),
  "detectable_format:title": kind({}, (answer) =>
    (answer.match(/<<[^\n<>]+>>/g) ?? []).some((title) => /[^\s<>]/.test(title)),
  ),
  "keywords:existence": kind({ keywords: phrases }, (answer, given) => {
    const folded = foldText(answer);
    return given.keywords.every((keyword) => folded.includes(keyword));
  }),
  "keywords:forbidden_words": kind({ forbidden_words: phrases }, (answer, given) => {
    const folded = foldText(answer);
    return !given.forbidden_words.some((word) => hasWholePhrase(folded, word));
  }),
  "keywords:frequency": kind({ keyword: phrase, relation, frequency: count }, (answer, given) =>
    given.relation(countOccurrences(foldText(answer), given.keyword), given.frequency),
  ),
  "keywords:letter_frequency": kind(
    { letter: character, let_relation: relation, let_frequency: count },
    (answer, given) =>
      given.let_relation(countOccurrences(foldText(answer), given.letter), given.let_frequency),
  ),
  "language:response_language": kind({ language }, (answer, given) => isInLanguage(answer, given.language)),
  "length_constraints:nth_paragraph_first_word": kind(
    { num_paragraphs: count, nth_paragraph: count, first_word: phrase },
    (answer, given) => {
      const paragraphs = answer.split("\n\n").filter((paragraph) => paragraph.trim() !== "");
      const first = words(foldText(paragraphs[given.nth_paragraph - 1] ?? ""))[0];
      return (
        paragraphs.length === given.num_paragraphs &&
        first?.replace(/'s$/, "") === given.first_word.replace(/'s$/, "")
      );
    },
  ),
  "length_constraints:number_paragraphs": kind(
    { num_paragraphs: count },
    (answer, given) => divided(answer, "***")?.length === given.num_paragraphs,
  ),
  "length_constraints:number_sentences": kind({ relation, num_sentences: count }, (answer, given) =>
    given.relation(countSentences(answer), given.num_sentences),
  ),
  "length_constraints:number_words": kind({ relation, num_words: count }, (answer, given) =>
    given.relation(words(answer).length, given.num_words),
  ),
  "punctuation:no_comma": kind({}, (answer) => !/[,，]/.test(answer)),
  "startend:end_checker": kind({ end_phrase: phrase }, (answer, given) => {
    const folded = foldText(answer);
    return folded.endsWith(given.end_phrase) || folded.endsWith(`${given.end_phrase}"`);
  }),
  "startend:quotation": kind(
    {},
    (answer) => answer.length > 1 && /^["“]/.test(answer) && /["”]$/.test(answer),
  ),
};

function isCapitals(answer: string): boolean {
  return /\p{Lu}/u.test(answer) && !/\p{Ll}/u.test(answer);
}

/** Words that other languages lack settle most answers without the detector, which is slow and unsure of a few words. */
function isEnglish(answer: string): boolean {
  const short = answer.length < 60 && !/[^\P{L}a-zA-Z]/u.test(answer);
  return (
    short ||
    countMatches(answer, /\b(?:the|and|you|with|that|this|is|of|to|it)\b/gi) * 100 >= answer.length ||
    isInLanguage(answer, "en")
  );
}

function isJson(answer: string): boolean {
  try {
    JSON.parse(answer.replace(/^```(?:json)?/i, "").replace(/```$/, ""));
    return true;
  } catch {
    return false;
  }
}
