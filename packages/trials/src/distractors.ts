import { Dice } from "@drift/suite/generators/dice";
import { times } from "@drift/suite/generators/lists";
import { COLOURS, FULL_NAMES, MONTHS, THINGS, TOWNS, WEEKDAYS } from "@drift/suite/generators/vocabulary";

type Sentence = (dice: Dice) => string;

const who: Sentence = (dice) => dice.pick(FULL_NAMES);
const town: Sentence = (dice) => dice.pick(TOWNS);
const things: Sentence = (dice) => `${dice.pick(THINGS)}s`;
const date: Sentence = (dice) => `${dice.int(1, 28)} ${dice.pick(MONTHS)}`;

/** Names, dates and amounts, as the items have: random words would be too easy to ignore. */
const SENTENCES: Sentence[] = [
  (d) =>
    `${who(d)} counted ${d.int(12, 480)} ${things(d)} in the ${town(d)} depot and found that the shelf labels were out of date.`,
  (d) =>
    `The delivery from ${town(d)} was put back to ${date(d)} because the bridge on the usual road is being repaired.`,
  (d) =>
    `A supplier has offered ${d.int(3, 30)}% off ${things(d)}, provided that the whole order is collected in one trip.`,
  (d) =>
    `At the meeting on ${d.pick(WEEKDAYS)} it was agreed that ${who(d)} would look after the keys until further notice.`,
  (d) =>
    `Customers in ${town(d)} have asked for ${d.pick(COLOURS)} ${things(d)}, which the workshop has never made before.`,
  (d) =>
    `The heating in the packing room failed for ${d.int(2, 9)} hours, and some of the staff went home before lunch.`,
  (d) =>
    `${who(d)} pointed out that last season's catalogue still gives the old price of $${d.int(8, 240)} for ${things(d)}.`,
  (d) =>
    `Nobody could remember who had borrowed the spare ${d.pick(THINGS)}, so a note was left beside the back door.`,
  (d) =>
    `The lease on the ${town(d)} yard runs until ${date(d)}, and the owner would like an answer well before then.`,
  (d) =>
    `Returns have fallen since the boxes were lined with felt, although ${who(d)} thinks it is too early to be sure.`,
  (d) =>
    `The van takes about ${d.int(20, 95)} minutes to reach ${town(d)}, or rather longer when the market is on.`,
  (d) =>
    `Training for the new stock system will be held in ${d.pick(MONTHS)}, in groups of no more than ${d.int(4, 12)}.`,
];

const PARAGRAPHS = 600;
const CHARACTERS_A_TOKEN = 4;

/** Makes paragraphs of made-up office notes, about so many tokens in all, and the same for the same key. */
export function distractorMaker(): (key: string, tokens: number) => string[] {
  const writer = new Dice("context-rot", "paragraphs");
  const pool = times(PARAGRAPHS, () =>
    writer
      .sample(SENTENCES, 4)
      .map((sentence) => sentence(writer))
      .join(" "),
  );
  return (key, tokens) => {
    const paragraphs: string[] = [];
    let length = 0;
    for (const paragraph of new Dice("context-rot", key).shuffle(pool)) {
      if (length >= tokens * CHARACTERS_A_TOKEN) break;
      paragraphs.push(paragraph);
      length += paragraph.length + 2;
    }
    return paragraphs;
  };
}
