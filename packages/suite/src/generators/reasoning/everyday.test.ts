import { expect } from "vitest";
import { datesIn, WEEK } from "../fixtures/almanac.ts";
import { checkKeys, numbersIn } from "../fixtures/check-keys.ts";
import { EVERYDAY } from "./everyday.ts";

checkKeys(EVERYDAY, {
  "open-days"(text) {
    const [first, last] = datesIn(text);
    expect(text.match(/(\w+day) \d/)[1]).toBe(WEEK[first % 7]);
    const occurrences = (weekday) => Math.floor((last - weekday) / 7) - Math.floor((first - 1 - weekday) / 7);
    return WEEK.reduce(
      (total, name, weekday) => total + (text.includes(`${name}s`) ? 0 : occurrences(weekday)),
      0,
    );
  },
  // Rings up one thing at a time.
  "shop-bill"(text) {
    let cents = 0;
    for (const [count, price, set] of text.match(/^\d+ \w+ at .+$/gm).map(numbersIn)) {
      for (let n = 1; n <= count; n++) if (n % set !== 0) cents += 100 * price;
    }
    const [percent, packing] = numbersIn(text.match(/\d+%.+/)[0]);
    return (cents - (cents / 100) * percent + 100 * packing) / 100;
  },
});
