import { checkKeys, numbersIn, only, rowsOf } from "../fixtures/check-keys.ts";
import { COUNTS } from "./counts.ts";
import { LAYOUTS } from "./layouts.ts";

/** What each sentence asks for, read from its numbers `n`, its quoted words `q` and its relation. */
const READINGS = [
  [/^Use no commas/, "punctuation:no_comma"],
  [/English, with no capital/, "change_case:english_lowercase"],
  [/English, in capital letters only/, "change_case:english_capital"],
  [/title in double angle/, "detectable_format:title"],
  [/^Begin and end with a double quot/, "startend:quotation"],
  [
    /^Use [a-z ]+ \d+ words/,
    "length_constraints:number_words",
    ({ n, relation }) => ({ relation, num_words: n[0] }),
  ],
  [
    /\d sentences/,
    "length_constraints:number_sentences",
    ({ n, relation }) => ({ relation, num_sentences: n[0] }),
  ],
  [
    /^Use the letter/,
    "keywords:letter_frequency",
    ({ n, q, relation }) => ({ letter: q[0], let_relation: relation, let_frequency: n[0] }),
  ],
  [/^Use "/, "keywords:frequency", ({ n, q, relation }) => ({ keyword: q[0], relation, frequency: n[0] })],
  [
    /^Never use the letter/,
    "keywords:letter_frequency",
    ({ q }) => ({ letter: q[0], let_relation: "less than", let_frequency: 1 }),
  ],
  [/^Include the words/, "keywords:existence", ({ q }) => ({ keywords: q })],
  [/^Use none of/, "keywords:forbidden_words", ({ q }) => ({ forbidden_words: q })],
  [/exactly \d+ bullet/, "detectable_format:number_bullet_lists", ({ n }) => ({ num_bullets: n[0] })],
  [
    /exactly \d+ paragraphs/,
    "length_constraints:nth_paragraph_first_word",
    ({ n, q }) => ({ num_paragraphs: n[0], nth_paragraph: n[1], first_word: q[0] }),
  ],
  [
    /at least \d+ placeholders/,
    "detectable_content:number_placeholders",
    ({ n }) => ({ num_placeholders: n[0] }),
  ],
  [
    /wholly in capitals/,
    "change_case:capital_word_frequency",
    ({ n, relation }) => ({ capital_relation: relation, capital_frequency: n[0] }),
  ],
  [/^End with/, "startend:end_checker", ({ q }) => ({ end_phrase: q[0] })],
];

function constraintsAskedFor(text) {
  return rowsOf(text, /^- (.+)$/gm).map(([rule]) => {
    const [, kind, settings] = only(READINGS.filter(([pattern]) => pattern.test(rule)));
    const relation = rule.match(/at least|at most|exactly/)?.[0];
    return { kind, ...settings?.({ n: numbersIn(rule), q: rowsOf(rule, /"(.+?)"/g).flat(), relation }) };
  });
}

const kinds = [...COUNTS, ...LAYOUTS];
checkKeys(kinds, Object.fromEntries(kinds.map(({ name }) => [name, constraintsAskedFor])));
