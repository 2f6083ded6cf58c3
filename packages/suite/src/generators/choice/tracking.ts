import { choiceKind, WRONG_OPTIONS } from "../ask.ts";
import { type Dice, distinct, drawUntil } from "../dice.ts";
import { at, times } from "../lists.ts";
import { COLOURS, THINGS } from "../vocabulary.ts";

const cardShuffle = choiceKind("card-shuffle", (dice, hard) => {
  const start = dice.sample(THINGS, hard ? 10 : 5);
  let row = start;
  const steps = times(hard ? 18 : 4, () => {
    const places = dice.distinctInts(2, 1, row.length).sort((a, b) => a - b);
    const [low, high] = [at(places, 0), at(places, 1)];
    const step = dice.pick([
      {
        text: `Swap the cards at positions ${low} and ${high}.`,
        row: row.with(low - 1, at(row, high - 1)).with(high - 1, at(row, low - 1)),
      },
      {
        text: `Reverse the cards from position ${low} to ${high} inclusive.`,
        row: row.toSpliced(low - 1, high - low + 1, ...row.slice(low - 1, high).reverse()),
      },
      {
        text: `Move the card at position ${low} to the right-hand end, closing the gap.`,
        row: [...row.toSpliced(low - 1, 1), at(row, low - 1)],
      },
    ]);
    row = step.row;
    return step.text;
  }).join("\n");
  const place = dice.int(1, row.length);
  return {
    wordings: [
      `Picture cards lie in a row, with position 1 on the left: ${start.join(", ")}.\n\n${steps}\n\nAfter these steps, in order, which card is at position ${place}?`,
      `Counting from position 1 at the left, a line of cards reads: ${start.join(", ")}. Carry out each instruction in turn, and name the card that ends at position ${place}.\n\n${steps}`,
    ],
    right: at(row, place - 1),
    wrong: row.toSpliced(place - 1, 1),
  };
});

const robotWalk = choiceKind("robot-walk", (dice, hard) => {
  let [x, y, east, north] = [0, 0, 0, 1];
  const moves = times(hard ? 30 : 5, () => {
    const [turn, length] = [dice.pick(["left", "right", "around"]), dice.int(1, hard ? 19 : 9)];
    if (turn === "left") [east, north] = [-north, east];
    else if (turn === "right") [east, north] = [north, -east];
    else [east, north] = [-east, -north];
    [x, y] = [x + east * length, y + north * length];
    return `turn ${turn} and walk ${length}`;
  }).join("; ");
  // The key lies anywhere in the box that the wrong options come from, so it is not the most central.
  const [left, bottom] = [x - dice.int(0, 6), y - dice.int(0, 6)];
  const right = `(${x}, ${y})`;
  return {
    wordings: [
      `A robot starts at (0, 0) facing north. East is +x and north is +y. A left or right turn is 90 degrees. It obeys these orders: ${moves}. Where does it stop?`,
      `You stand at the origin of a grid, looking along the positive y axis, with the positive x axis to your right. Left and right turns are quarter turns. Now ${moves}. What are your coordinates (x, y)?`,
    ],
    right,
    wrong: distinct(WRONG_OPTIONS, () => `(${left + dice.int(0, 6)}, ${bottom + dice.int(0, 6)})`, right),
  };
});

const FACES = ["top", "bottom", "north", "south", "east", "west"];

/** For each roll, the face that each of `FACES` takes its colour from. */
const ROLLS = [
  { towards: "north", from: [3, 2, 0, 1, 4, 5] },
  { towards: "south", from: [2, 3, 1, 0, 4, 5] },
  { towards: "east", from: [5, 4, 2, 3, 0, 1] },
  { towards: "west", from: [4, 5, 2, 3, 1, 0] },
];

const rollingCube = choiceKind("rolling-cube", (dice, hard) => {
  const start = dice.sample(COLOURS, FACES.length);
  const rolls = times(hard ? 22 : 3, () => dice.pick(ROLLS));
  const end = rolls.reduce((colours, { from }) => from.map((face) => at(colours, face)), start);
  const faces = FACES.map((face, index) => `${face} ${start[index]}`).join(", ");
  const path = rolls.map(({ towards }) => towards).join(", ");
  return {
    wordings: [
      `A cube rests on a table. Its faces are: ${faces}. Rolling it in a direction tips it over one edge, so that its top face comes to face that direction. It is rolled in these directions, in order: ${path}. Which colour is now on top?`,
      `A painted block shows these colours: ${faces}. It tumbles a quarter turn at a time, and each time the side that was uppermost ends up facing the way it moved. Its moves are: ${path}. What colour is uppermost at the end?`,
    ],
    right: at(end, 0),
    wrong: end.slice(1),
  };
});

const BRACKETS = ["()", "[]", "{}"];

function drawNested(dice: Dice, pairs: number): string {
  if (pairs === 0) return "";
  const [[open, close], inside] = [dice.pick(BRACKETS), dice.int(0, pairs - 1)];
  return `${open}${drawNested(dice, inside)}${close}${drawNested(dice, pairs - 1 - inside)}`;
}

/** Swaps two unlike closing brackets, which keeps every count and always breaks the nesting. */
function drawCrossed(dice: Dice, pairs: number): string {
  const { marks, a, b } = drawUntil(
    () => ({
      marks: [...drawNested(dice, pairs)],
      a: dice.int(0, 2 * pairs - 1),
      b: dice.int(0, 2 * pairs - 1),
    }),
    (drawn) => /^([)\]}])(?!\1)[)\]}]$/.test(`${drawn.marks[drawn.a]}${drawn.marks[drawn.b]}`),
  );
  return marks.with(a, at(marks, b)).with(b, at(marks, a)).join("");
}

const brackets = choiceKind("brackets", (dice, hard) => {
  const pairs = hard ? 16 : 4;
  const spaced = (marks: string) => [...marks].join(" ");
  return {
    wordings: [
      "Which of these sequences of brackets is balanced and properly nested?",
      "In only one of the lines below does every closing bracket match the most recent bracket still open, with none left over. Which line?",
    ],
    right: spaced(drawNested(dice, pairs)),
    wrong: distinct(WRONG_OPTIONS, () => spaced(drawCrossed(dice, pairs))),
  };
});

export const TRACKING = [cardShuffle, robotWalk, rollingCube, brackets];
