import { choiceKind } from "../ask.ts";
import { type Dice, drawUntil } from "../dice.ts";
import { at, permutations, spelledOut, times } from "../lists.ts";
import { FIRST_NAMES } from "../vocabulary.ts";

/** A sentence, and whether it is true of a given state of affairs. */
interface Claim {
  text: string;
  holds(names: string[]): boolean;
}

function drawQueueClue(dice: Dice, queue: string[]): Claim {
  const pair = dice.sample(queue, 2);
  const [a, b] = [at(pair, 0), at(pair, 1)];
  const gap = (order: string[]) => order.indexOf(b) - order.indexOf(a);
  const apart = Math.abs(gap(queue));
  const clues: Claim[] = [
    { text: `${a} is somewhere ahead of ${b}.`, holds: (order) => gap(order) > 0 },
    { text: `${a} is not next to ${b}.`, holds: (order) => Math.abs(gap(order)) > 1 },
    {
      text: `The positions of ${a} and ${b} differ by ${apart}.`,
      holds: (order) => Math.abs(gap(order)) === apart,
    },
    { text: `${a} is in an even-numbered position.`, holds: (order) => order.indexOf(a) % 2 === 1 },
  ];
  return dice.pick(clues.filter((clue) => clue.holds(queue)));
}

const queueOrder = choiceKind("queue-order", (dice, hard) => {
  const queue = dice.sample(FIRST_NAMES, hard ? 7 : 5);
  const clues: string[] = [];
  let possible = permutations(queue);
  while (possible.length > 1) {
    const clue = drawQueueClue(dice, queue);
    const left = possible.filter(clue.holds);
    if (left.length < possible.length) clues.push(clue.text);
    possible = left;
  }
  const place = dice.int(1, queue.length);
  const [people, facts] = [spelledOut(queue.toSorted()), dice.shuffle(clues).join("\n")];
  return {
    wordings: [
      `${people} stand in a queue, with position 1 at the front.\n\n${facts}\n\nWho is in position ${place}?`,
      `${people} finish a race without ties, and the winner takes position 1. Use these facts about the finishing order to find who takes position ${place}.\n\n${facts}`,
    ],
    right: at(queue, place - 1),
    wrong: queue.toSpliced(place - 1, 1),
  };
});

function drawTestimony(dice: Dice, others: string[]): Claim {
  const named = dice.sample(others, 3);
  const [a, b] = [at(named, 0), at(named, 1)];
  const among = (knights: string[], group: string[]) => group.filter((name) => knights.includes(name)).length;
  return dice.pick<Claim>([
    { text: `${a} and ${b} are both knaves.`, holds: (knights) => among(knights, [a, b]) === 0 },
    { text: `At least one of ${a} and ${b} is a knave.`, holds: (knights) => among(knights, [a, b]) < 2 },
    { text: `${a} and ${b} are of the same kind.`, holds: (knights) => among(knights, [a, b]) !== 1 },
    {
      text: `Exactly two of ${spelledOut(named)} are knights.`,
      holds: (knights) => among(knights, named) === 2,
    },
    { text: `${a} is a knight and ${b} is a knave.`, holds: (k) => k.includes(a) && !k.includes(b) },
  ]);
}

const knights = choiceKind("knights", (dice, hard) => {
  const people = dice.sample(FIRST_NAMES, hard ? 8 : 4);
  const groups = times(2 ** people.length, (bits) => people.filter((_, index) => (bits >> index) & 1));
  const consistent = (claims: Claim[]) =>
    groups.filter((group) =>
      claims.every((claim, i) => claim.holds(group) === group.includes(at(people, i))),
    );
  const claims = drawUntil(
    () => people.map((_, index) => drawTestimony(dice, people.toSpliced(index, 1))),
    (drawn) => consistent(drawn).length === 1,
  );
  // Asking for a count keeps the options from being tried one by one.
  const count = at(consistent(claims), 0).length;
  const others = times(people.length + 1, (n) => n).filter((n) => n !== count);
  const said = claims.map(({ text }, index) => `${people[index]} says: "${text}"`).join("\n");
  return {
    wordings: [
      `Each of these people is either a knight, whose statements are true, or a knave, whose statements are false.\n\n${said}\n\nHow many of them are knights?`,
      `${said}\n\nThe speakers above live on an island with two kinds of people: knaves, who always lie, and knights, who never do. What is the number of knights among the speakers?`,
    ],
    right: String(count),
    wrong: others.map(String),
  };
});

export const DEDUCTION = [queueOrder, knights];
