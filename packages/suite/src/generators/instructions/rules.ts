import type { JsonObject } from "@drift/input/json";
import { spelledOut } from "../lists.ts";

/** One instruction, as the model reads it and as the grader checks it. */
export interface Rule {
  text: string;
  constraint: JsonObject;
}

type Relation = "at least" | "at most" | "exactly";

function rule(text: string, kind: string, settings: JsonObject = {}): Rule {
  return { text, constraint: { kind, ...settings } };
}

const quoted = (words: string[]) => spelledOut(words.map((word) => `"${word}"`));

export const RULES = {
  noCommas: rule("Use no commas.", "punctuation:no_comma"),
  lowerCase: rule("Write in English, with no capital letters.", "change_case:english_lowercase"),
  upperCase: rule("Write in English, in capital letters only.", "change_case:english_capital"),
  title: rule("Give it a title in double angle brackets, like <<this>>.", "detectable_format:title"),
  inQuotes: rule("Begin and end with a double quotation mark.", "startend:quotation"),
  words: (relation: Relation, num_words: number) =>
    rule(
      `Use ${relation} ${num_words} words. A hyphenated word or a contraction counts as one.`,
      "length_constraints:number_words",
      { relation, num_words },
    ),
  sentences: (num_sentences: number) =>
    rule(
      `Write exactly ${num_sentences} sentences, with no heading.`,
      "length_constraints:number_sentences",
      {
        relation: "exactly",
        num_sentences,
      },
    ),
  letter: (letter: string, let_relation: Relation, let_frequency: number) =>
    rule(
      `Use the letter "${letter}" ${let_relation} ${let_frequency} times, counting both cases.`,
      "keywords:letter_frequency",
      { letter, let_relation, let_frequency },
    ),
  withoutLetter: (letter: string) =>
    rule(`Never use the letter "${letter}", in either case.`, "keywords:letter_frequency", {
      letter,
      let_relation: "less than",
      let_frequency: 1,
    }),
  keyword: (keyword: string, frequency: number) =>
    rule(
      `Use "${keyword}" exactly ${frequency} times, counting any longer word that contains it.`,
      "keywords:frequency",
      { keyword, relation: "exactly", frequency },
    ),
  mention: (keywords: string[]) =>
    rule(`Include the words ${quoted(keywords)}.`, "keywords:existence", { keywords }),
  avoid: (forbidden_words: string[]) =>
    rule(`Use none of the words ${quoted(forbidden_words)}.`, "keywords:forbidden_words", {
      forbidden_words,
    }),
  bullets: (num_bullets: number) =>
    rule(
      `Give exactly ${num_bullets} bullet points, each on a line that starts with "* ".`,
      "detectable_format:number_bullet_lists",
      { num_bullets },
    ),
  paragraphs: (num_paragraphs: number, nth_paragraph: number, first_word: string) =>
    rule(
      `Write exactly ${num_paragraphs} paragraphs with a blank line between them and no title, and start paragraph ${nth_paragraph} with the word "${first_word}".`,
      "length_constraints:nth_paragraph_first_word",
      { num_paragraphs, nth_paragraph, first_word },
    ),
  placeholders: (num_placeholders: number) =>
    rule(
      `Include at least ${num_placeholders} placeholders in square brackets, like [name].`,
      "detectable_content:number_placeholders",
      { num_placeholders },
    ),
  capitalWords: (capital_frequency: number) =>
    rule(
      `Write exactly ${capital_frequency} words wholly in capitals. "I" and "A" count as such words.`,
      "change_case:capital_word_frequency",
      { capital_relation: "exactly", capital_frequency },
    ),
  ending: (end_phrase: string) =>
    rule(`End with "${end_phrase}" and put nothing after it.`, "startend:end_checker", { end_phrase }),
};
