import { datesIn, julianDay } from "../fixtures/almanac.ts";
import { checkKeys, numbersIn, rowsOf } from "../fixtures/check-keys.ts";
import { MESSAGES } from "./messages.ts";

function isoDateOf(julian) {
  let [year, month] = [2000, 1];
  while (julianDay(year + 1, 1, 1) <= julian) year++;
  while (month < 12 && julianDay(year, month + 1, 1) <= julian) month++;
  return [year, month, julian - julianDay(year, month, 0)]
    .map((part) => String(part).padStart(2, "0"))
    .join("-");
}

checkKeys(MESSAGES, {
  // Works backwards from the last message.
  "amended-order"(text) {
    const messages = text.match(/^> .+/gm);
    const countOf = (name, index) => {
      const message = messages[index];
      const stated = message.match(new RegExp(`(\\d+) ${name}\\b`));
      if (stated) return Number(stated[1]);
      if (message.includes(`Change the ${name} `))
        return countOf(message.match(/number of (\w+)/)[1], index - 1);
      const sign = Number(message.includes(`more ${name}`)) - Number(message.includes(`fewer ${name}`));
      return countOf(name, index - 1) + sign * (numbersIn(message)[0] ?? 0);
    };
    const names = rowsOf(messages[0], /\d+ (\w+)/g).flat();
    return Object.fromEntries(names.map((name) => [name, countOf(name, messages.length - 1)]));
  },
  "travel-dates"(text) {
    const notes = new Map(rowsOf(text, /^(\w+) .*arrives from \w+ (.+)$/gm));
    const dayOf = (name) => {
      const [, gap, side, other] = notes.get(name).match(/(\d+) days (\w+) (\w+)/) ?? [];
      return other ? dayOf(other) + (side === "after" ? 1 : -1) * gap : datesIn(notes.get(name))[0];
    };
    return Object.fromEntries([...notes.keys()].map((name) => [name, isoDateOf(dayOf(name))]));
  },
});
