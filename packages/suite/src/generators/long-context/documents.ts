import { numberKind } from "../ask.ts";
import { type Dice, drawUntil } from "../dice.ts";
import { at, sum, times } from "../lists.ts";
import { COLOURS, FULL_NAMES, THINGS, TOWNS } from "../vocabulary.ts";

/** Lines of about 85 characters, so from 6,000 to 24,000 tokens. These set most of a run's input cost. */
const LENGTHS = [280, 490, 700, 910, 1120];

function lineCount(turn: number): number {
  return at(LENGTHS, turn % LENGTHS.length);
}

function question(title: string, lines: string[], text: string): [string] {
  return [`${title} A question follows it.\n\n${lines.join("\n")}\n\n${text}`];
}

/** Puts `planted` among `filler` at random places, keeping the order of each. */
function scatter<T>(dice: Dice, filler: T[], planted: T[]): T[] {
  const places = new Set(dice.distinctInts(planted.length, 0, filler.length + planted.length - 1));
  const [rest, next] = [[...filler], [...planted]];
  return times(filler.length + planted.length, (place) =>
    at((places.has(place) ? next : rest).splice(0, 1), 0),
  );
}

const lostProperty = numberKind("lost-property", (dice, hard, turn) => {
  const [things, towns] = hard ? [dice.sample(THINGS, 6), dice.sample(TOWNS, 6)] : [THINGS, TOWNS];
  const draw = () => `${dice.pick(COLOURS)} ${dice.pick(things)} found in ${dice.pick(towns)}`;
  const wanted = draw();
  const others = times(lineCount(turn) - 1, () => drawUntil(draw, (found) => found !== wanted));
  const finds = scatter(dice, others, [wanted]);
  const lockers = dice.distinctInts(finds.length, 1000, 9999);
  const lines = finds.map(
    (found, line) =>
      `${dice.pick(FULL_NAMES)} handed in the ${found}, which is now in locker ${lockers[line]}.`,
  );
  return {
    wordings: question("This is a lost-property register.", lines, `Which locker holds the ${wanted}?`),
    answer: at(lockers, finds.indexOf(wanted)),
  };
});

const mentorChain = numberKind("mentor-chain", (dice, hard, turn) => {
  const people = dice.sample(FULL_NAMES, lineCount(turn));
  const badges = dice.distinctInts(people.length, 1000, 9999);
  const hops = hard ? dice.int(8, 11) : 2;
  const lines = people.map((name, index) => {
    const mentor = people[(index + 1) % people.length];
    return `${name} works in ${dice.pick(TOWNS)}, wears badge ${badges[index]} and is mentored by ${mentor}.`;
  });
  const text = `Start at ${people[0]} and step from a person to that person's mentor, ${hops} times in all. What is the badge number of the person you reach?`;
  return {
    wordings: question("This is a staff directory.", dice.shuffle(lines), text),
    answer: at(badges, hops),
  };
});

const crateMoves = numberKind("crate-moves", (dice, hard, turn) => {
  const draw = () => `${dice.pick(COLOURS)} crate of ${dice.pick(THINGS)}s`;
  const wanted = draw();
  const shelves = dice.distinctInts(hard ? 11 : 3, 100, 999);
  const filler = times(lineCount(turn) - shelves.length, () => ({
    crate: drawUntil(draw, (crate) => crate !== wanted),
    shelf: dice.int(100, 999),
  }));
  const moves = scatter(
    dice,
    filler,
    shelves.map((shelf) => ({ crate: wanted, shelf })),
  );
  const lines = moves.map(
    ({ crate, shelf }) =>
      `${dice.pick(FULL_NAMES)} checked the seal on the ${crate} and moved it to shelf ${shelf}.`,
  );
  const move = hard ? dice.int(6, 9) : shelves.length;
  const text = hard
    ? `Counting only the moves of the ${wanted}, to which shelf did move number ${move} take it?`
    : `On which shelf is the ${wanted} at the end?`;
  return {
    wordings: question("This is a warehouse diary, oldest entry first.", lines, text),
    answer: at(shelves, move - 1),
  };
});

const deliveryTotal = numberKind("delivery-total", (dice, hard, turn) => {
  const draw = () => `${dice.pick(THINGS)}s to the depot in ${dice.pick(TOWNS)}`;
  const wanted = draw();
  const counts = times(hard ? 14 : 3, () => dice.int(2, 99));
  const filler = times(
    lineCount(turn) - counts.length,
    () => `${dice.int(2, 99)} ${drawUntil(draw, (load) => load !== wanted)}`,
  );
  const loads = scatter(
    dice,
    filler,
    counts.map((count) => `${count} ${wanted}`),
  );
  const lines = loads.map(
    (load) => `${dice.pick(FULL_NAMES)} drove the ${dice.pick(COLOURS)} van and delivered ${load}.`,
  );
  const text = `Add up every delivery of ${wanted}. How many were delivered in all?`;
  return { wordings: question("This is a delivery ledger.", lines, text), answer: sum(counts) };
});

export const DOCUMENTS = [lostProperty, mentorChain, crateMoves, deliveryTotal];
