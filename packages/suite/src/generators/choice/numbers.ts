import { choiceKind, WRONG_OPTIONS } from "../ask.ts";
import { drawDay, weekdayOf, writtenDate } from "../calendar-day.ts";
import { distinct, drawUntil } from "../dice.ts";
import { at, spelledOut, sum, times } from "../lists.ts";
import { WEEKDAYS } from "../vocabulary.ts";

function leastFactor(n: number): number {
  for (let factor = 2; factor * factor <= n; factor++) if (n % factor === 0) return factor;
  return n;
}

const prime = choiceKind("prime", (dice, hard) => {
  const draw = () => (hard ? dice.int(10_001, 39_999) : dice.int(101, 699));
  const composite = () => drawUntil(draw, (n) => leastFactor(n) < n && leastFactor(n) > (hard ? 40 : 5));
  return {
    wordings: [
      "Which one of these numbers is prime?",
      "Just one of the following has no divisors other than one and itself. Which?",
    ],
    right: String(drawUntil(draw, (n) => leastFactor(n) === n)),
    wrong: distinct(WRONG_OPTIONS, composite).map(String),
  };
});

const middleFraction = choiceKind("middle-fraction", (dice, hard) => {
  const permille = dice.int(300, 900);
  const draw = () => {
    const below = hard ? dice.int(2000, 9999) : dice.int(7, 40);
    const above = hard ? Math.ceil((below * permille) / 1000) : dice.int(1, below - 1);
    return { text: `${above}/${below}`, value: above / below };
  };
  const fractions = drawUntil(
    () => times(WRONG_OPTIONS + 1, draw).sort((a, b) => a.value - b.value),
    (drawn) => new Set(drawn.map(({ value }) => value)).size === drawn.length,
  ).map(({ text }) => text);
  return {
    wordings: [
      "Which of these five fractions is the median, with two smaller and two larger?",
      "If the fractions below are sorted by value, which comes third?",
    ],
    right: at(fractions, 2),
    wrong: fractions.toSpliced(2, 1),
  };
});

const diceOdds = choiceKind("dice-odds", (dice, hard) => {
  const sides = times(hard ? 4 : 2, () => dice.pick([4, 6, 8, 10, 12, 20])).sort((a, b) => a - b);
  const totals = sides.reduce(
    (sofar, faces) => sofar.flatMap((t) => times(faces, (face) => t + face + 1)),
    [0],
  );
  const least = Math.round(sum(sides) / 2) + dice.int(0, 3);
  const ways = totals.filter((total) => total >= least).length;
  // The options are a run of neighbours with the key anywhere in it, so that their order gives nothing away.
  const first = Math.min(Math.max(1, ways - dice.int(0, WRONG_OPTIONS)), totals.length - WRONG_OPTIONS);
  const near = times(WRONG_OPTIONS + 1, (step) => first + step).filter((count) => count !== ways);
  return {
    wordings: [
      `Fair dice with ${spelledOut(sides)} sides, each numbered from one upwards, are rolled together. What is the probability that their total is at least ${least}?`,
      `Spinners have ${spelledOut(sides)} equal sectors respectively, labelled one, two, three and so on. Each is spun once. How likely is a sum of ${least} or more?`,
    ],
    right: `${ways}/${totals.length}`,
    wrong: near.map((count) => `${count}/${totals.length}`),
  };
});

const weekday = choiceKind("weekday", (dice, hard) => {
  const known = drawDay(dice, 1990, 2040);
  const asked = hard ? drawDay(dice, 2210, 2790) : known + dice.int(20, 200);
  const fact = `${writtenDate(known)} is a ${weekdayOf(known)}`;
  return {
    wordings: [
      `In the Gregorian calendar, ${fact}. What day of the week is ${writtenDate(asked)}?`,
      `Given that ${fact}, on which weekday does ${writtenDate(asked)} fall? Use the Gregorian rules for leap years.`,
    ],
    right: weekdayOf(asked),
    wrong: WEEKDAYS.filter((day) => day !== weekdayOf(asked)),
  };
});

export const NUMBERS = [prime, middleFraction, diceOdds, weekday];
