import { times } from "../lists.ts";
import { THINGS } from "../vocabulary.ts";
import { fillerSentence, fillerWords } from "./filler.ts";
import { RULES } from "./rules.ts";
import { writingKind } from "./writing-kind.ts";

const bulletList = writingKind("bullet-list", (dice, hard) => {
  const [count, each] = [dice.int(4, 8), dice.int(9, 13)];
  const keywords = dice.sample(THINGS, 2);
  const words = [...keywords, ...fillerWords(count * each - keywords.length)];
  const total = words.length + dice.int(0, 2);
  const length = hard ? [RULES.words("at least", total - 2), RULES.words("at most", total)] : [];
  return {
    rules: [RULES.bullets(count), RULES.mention(keywords), RULES.noCommas, ...length],
    example: times(count, (line) => `* ${words.slice(line * each, (line + 1) * each).join(" ")}`).join("\n"),
  };
});

const paragraphs = writingKind("paragraphs", (dice, hard) => {
  const count = dice.int(3, 5);
  const [nth, opener] = [
    dice.int(2, count),
    dice.pick(["Meanwhile", "Later", "Sometimes", "Luckily", "Still"]),
  ];
  const extra = hard ? dice.int(9, 14) : 0;
  const texts = times(count, (index) =>
    index + 1 === nth
      ? `${opener} things get easier.`
      : times(index === 0 ? 1 + extra : 1, fillerSentence).join(" "),
  );
  const more = hard
    ? [RULES.sentences(count + extra), RULES.avoid(["the", "and", "to"]), RULES.noCommas]
    : [];
  return { rules: [RULES.paragraphs(count, nth, opener), ...more], example: texts.join("\n\n") };
});

const template = writingKind("template", (dice, hard) => {
  const [blanks, capitals, least] = [dice.int(2, 6), dice.int(11, 17), dice.int(90, 120)];
  const ending = dice.pick(["See you there.", "That is all for now.", "Bring a friend.", "Any questions?"]);
  const body = fillerWords(least).map((word, index) => (index < capitals ? word.toUpperCase() : word));
  const more = hard ? [RULES.capitalWords(capitals), RULES.words("at least", least), RULES.noCommas] : [];
  return {
    rules: [RULES.title, RULES.placeholders(blanks), RULES.ending(ending), ...more],
    example: `<<Getting started>>\n${body.join(" ")} ${times(blanks, () => "[name]").join(" ")}\n${ending}`,
  };
});

export const LAYOUTS = [bulletList, paragraphs, template];
