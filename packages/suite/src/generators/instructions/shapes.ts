import type { Kind } from "../kind.ts";
import { spelledOut, times } from "../lists.ts";
import { THINGS } from "../vocabulary.ts";
import { fillerWords } from "./filler.ts";
import { drawTopic } from "./writing-kind.ts";

const PLAIN_WORDS =
  "Use only the letters a to z in words, with no hyphens, apostrophes or formatting, and no punctuation but , ; : . ! ? after a word";
/** Punctuation may follow any word. */
const MARKS = "[,;:.!?]*";

const OPENERS =
  `always bright calm daily early fresh gentle happy ideal joyful kind lively merry new often plain
  quiet rare slow true useful vivid warm young`.split(/\s+/);

const acrostic: Kind = {
  name: "acrostic",
  make(dice, hard) {
    const letters = [...dice.sample(THINGS, hard ? 2 : 1).join("")];
    const width = hard ? dice.int(9, 12) : dice.int(3, 5);
    const lines = letters.map((letter) => `${letter}[a-z]*${MARKS}(?: [a-z]+${MARKS}){${width - 1}} *`);
    const opening = (letter: string) => OPENERS.find((word) => word.startsWith(letter));
    return {
      input: `Write a poem about ${drawTopic(dice)} in exactly ${letters.length} lines, whose first letters spell ${letters.join("").toUpperCase()}. Every line must have exactly ${width} words. ${PLAIN_WORDS}. Reply with the poem alone, without a title.`,
      scoring: "regex",
      expected: `(?i)^${lines.join("\\n+")}$`,
      example: letters.map((letter) => [opening(letter), ...fillerWords(width - 1)].join(" ")).join("\n"),
    };
  },
};

const wordLengths: Kind = {
  name: "word-lengths",
  make(dice, hard) {
    const lengths = times(hard ? 12 : 4, () => (hard ? dice.int(2, 8) : dice.int(3, 6)));
    const words = lengths.map((length) => dice.pick(fillerWords(10, (word) => word.length === length)));
    return {
      input: `Write one line about ${drawTopic(dice)} with exactly ${lengths.length} words, whose lengths in letters are ${spelledOut(lengths)}, in that order. ${PLAIN_WORDS}. Reply with the line alone.`,
      scoring: "regex",
      expected: `(?i)^${lengths.map((length) => `[a-z]{${length}}${MARKS}`).join(" ")}$`,
      example: words.join(" "),
    };
  },
};

export const SHAPES = [acrostic, wordLengths];
