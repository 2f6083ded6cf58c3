import { jsonKind } from "../ask.ts";
import { drawDay, isoDate, writtenDate } from "../calendar-day.ts";
import { at, spelledOut, times } from "../lists.ts";
import { FIRST_NAMES, FULL_NAMES, THINGS, TOWNS } from "../vocabulary.ts";

const amendedOrder = jsonKind("amended-order", (dice, hard) => {
  const goods = dice
    .sample(THINGS, hard ? 6 : 3)
    .map((thing) => ({ name: `${thing}s`, count: dice.int(20, 60) }));
  const opening = `Please send us ${spelledOut(goods.map(({ name, count }) => `${count} ${name}`))}.`;
  const changes = times(hard ? 16 : 2, () => {
    const pair = dice.sample(goods, 2);
    const [good, other] = [at(pair, 0), at(pair, 1)];
    const [step, fresh] = [dice.int(2, 9), dice.int(20, 60)];
    const amendments = [
      { text: `Add ${step} more ${good.name}.`, count: good.count + step },
      { text: `We need ${step} fewer ${good.name}.`, count: good.count - step },
      { text: `Make it ${fresh} ${good.name} in all.`, count: fresh },
      {
        text: `Change the ${good.name} to match the current number of ${other.name}, just this once.`,
        count: other.count,
      },
      { text: `We thought about ${step} extra ${good.name} but decided against it.`, count: good.count },
    ];
    const { text, count } = dice.pick(amendments.filter((amendment) => amendment.count > 0));
    good.count = count;
    return text;
  });
  return {
    document: `Messages from ${dice.pick(FULL_NAMES)}, oldest first:\n\n${[opening, ...changes].map((text) => `> ${text}`).join("\n")}`,
    request: `Give the final order as one flat object from each product's name, in the plural as written, to its quantity as a number.`,
    answer: Object.fromEntries(goods.map(({ name, count }) => [name, count])),
  };
});

const travelDates = jsonKind("travel-dates", (dice, hard) => {
  const guests: { name: string; day: number }[] = [];
  const notes = dice.sample(FIRST_NAMES, hard ? 8 : 2).map((name, index) => {
    const town = dice.pick(TOWNS);
    if (index === 0 || !hard) {
      const day = drawDay(dice, 2023, 2032);
      guests.push({ name, day });
      return `${name} booked on ${writtenDate(day - dice.int(9, 90))} and arrives from ${town} on ${writtenDate(day)}.`;
    }
    const [other, gap, sign] = [dice.pick(guests.slice(-2)), dice.int(9, 75), dice.pick([1, -1])];
    guests.push({ name, day: other.day + sign * gap });
    return `${name} arrives from ${town} ${gap} days ${sign > 0 ? "after" : "before"} ${other.name} arrives.`;
  });
  return {
    document: `Notes from a guest house:\n\n${dice.shuffle(notes).join("\n")}`,
    request: `Give one flat object from each guest's name to their date of arrival, written as "YYYY-MM-DD".`,
    answer: Object.fromEntries(guests.map(({ name, day }) => [name, isoDate(day)])),
  };
});

export const MESSAGES = [amendedOrder, travelDates];
