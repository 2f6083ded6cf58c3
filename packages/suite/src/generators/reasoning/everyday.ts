import { numberKind } from "../ask.ts";
import { drawDay, weekdayOf, writtenDate } from "../calendar-day.ts";
import { spelledOut, sum, times } from "../lists.ts";
import { FIRST_NAMES, THINGS, WEEKDAYS } from "../vocabulary.ts";

const openDays = numberKind("open-days", (dice, hard) => {
  const first = drawDay(dice, 1985, 2045);
  const length = hard ? dice.int(1500, 6000) : dice.int(20, 70);
  const closed = dice.sample(WEEKDAYS, hard ? 3 : 1);
  const days = spelledOut(closed.map((day) => `${day}s`));
  const start = `${weekdayOf(first)} ${writtenDate(first)}`;
  const end = writtenDate(first + length - 1);
  return {
    wordings: [
      `A museum is closed on ${days} and open on every other day, holidays included. On how many days is it open from ${start} to ${end}, counting both dates?`,
      `Leaving out all ${days}, how many days are there in the period whose first day is ${start} and whose last day is ${end}?`,
    ],
    answer: times(length, (day) => weekdayOf(first + day)).filter((day) => !closed.includes(day)).length,
  };
});

const shopBill = numberKind("shop-bill", (dice, hard) => {
  const goods = dice.sample(THINGS, hard ? 9 : 3).map((name) => ({
    name,
    count: dice.int(2, hard ? 89 : 9),
    price: dice.int(3, hard ? 479 : 40),
    freeEvery: dice.oneIn(2) ? dice.int(3, 7) : null,
  }));
  const cost = sum(
    goods.map(
      ({ count, price, freeEvery }) => price * (count - (freeEvery ? Math.floor(count / freeEvery) : 0)),
    ),
  );
  const list = goods
    .map(({ name, count, price, freeEvery }) => {
      const offer = freeEvery ? ` (one free in every complete set of ${freeEvery})` : "";
      return `${count} ${name}s at $${price} each${offer}`;
    })
    .join("\n");
  const [buyer, percent, delivery] = [
    dice.pick(FIRST_NAMES),
    dice.pick([5, 10, 15, 20, 35]),
    dice.int(4, 19),
  ];
  return {
    wordings: [
      `${buyer} takes home these goods:\n\n${list}\n\nAfter the offers, the shop takes ${percent}% off the total, and then adds $${delivery} for packing. How many dollars does ${buyer} pay, to the cent?`,
      `Work out a bill in dollars and cents. The quantities below include any free items. Apply the offers first, next a discount of ${percent}% on what remains, and last a packing charge of $${delivery}.\n\n${list}`,
    ],
    answer: (cost * (100 - percent) + 100 * delivery) / 100,
  };
});

export const EVERYDAY = [openDays, shopBill];
