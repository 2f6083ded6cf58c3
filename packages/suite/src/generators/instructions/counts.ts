import { times } from "../lists.ts";
import { THINGS } from "../vocabulary.ts";
import { fillerWords } from "./filler.ts";
import { RULES } from "./rules.ts";
import { writingKind } from "./writing-kind.ts";

const wordCount = writingKind("word-count", (dice, hard) => {
  const count = dice.int(55, 110);
  const length = hard
    ? [RULES.words("exactly", count)]
    : [RULES.words("at least", count - 20), RULES.words("at most", count + 20)];
  const text = fillerWords(count).join(" ");
  return dice.oneIn(2)
    ? { rules: [...length, RULES.lowerCase], example: text }
    : { rules: [...length, RULES.upperCase], example: text.toUpperCase() };
});

const letterQuota = writingKind("letter-quota", (dice, hard) => {
  const letter = dice.pick([...(hard ? "cdlm" : "bkvw")]);
  const [count, least] = [hard ? dice.int(11, 19) : dice.int(4, 8), dice.int(35, 50)];
  const carriers = fillerWords(count, (word) => word.split(letter).length === 2);
  return {
    rules: [RULES.letter(letter, hard ? "exactly" : "at least", count), RULES.words("at least", least)],
    example: [...carriers, ...fillerWords(least, (word) => !word.includes(letter))].join(" "),
  };
});

const lipogram = writingKind("lipogram", (dice, hard) => {
  const letter = dice.pick([...(hard ? "aeot" : "bkjv")]);
  const least = hard ? dice.int(45, 70) : dice.int(20, 35);
  return {
    rules: [RULES.withoutLetter(letter), RULES.words("at least", least), RULES.noCommas],
    example: fillerWords(least, (word) => !word.includes(letter)).join(" "),
  };
});

const keywordQuota = writingKind("keyword-quota", (dice, hard) => {
  const quotas = dice
    .sample(THINGS, hard ? 4 : 1)
    .map((keyword) => ({ keyword, count: hard ? dice.int(5, 9) : dice.int(2, 4) }));
  const least = hard ? dice.int(140, 180) : dice.int(40, 60);
  const keywords = quotas.flatMap(({ keyword, count }) => times(count, () => keyword));
  return {
    rules: [
      ...quotas.map(({ keyword, count }) => RULES.keyword(keyword, count)),
      RULES.words("at least", least),
    ],
    example: [...fillerWords(least), ...keywords].join(" "),
  };
});

const COMMON_WORDS = ["the", "and", "a", "of", "to", "in", "is", "it", "for", "with", "that", "your"];

const bannedWords = writingKind("banned-words", (dice, hard) => {
  const least = hard ? dice.int(130, 170) : dice.int(30, 50);
  return {
    rules: [
      RULES.avoid(dice.sample(COMMON_WORDS, hard ? 10 : 2)),
      RULES.words("at least", least),
      RULES.inQuotes,
    ],
    example: `"${fillerWords(least).join(" ")}"`,
  };
});

export const COUNTS = [wordCount, letterQuota, lipogram, keywordQuota, bannedWords];
