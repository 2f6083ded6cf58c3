import { expect } from "vitest";
import { datesIn, WEEK } from "../fixtures/almanac.ts";
import { checkKeys, numbersIn } from "../fixtures/check-keys.ts";
import { NUMBERS } from "./numbers.ts";

checkKeys(NUMBERS, {
  // Wilson's theorem: n is prime just when (n − 1)! is −1 modulo n.
  prime: () => (option) => {
    const n = Number(option);
    let factorial = 1;
    for (let k = 2; k < n; k++) factorial = (factorial * k) % n;
    return factorial === n - 1;
  },
  "middle-fraction": (_, options) => (option) => {
    const [a, b] = numbersIn(option);
    const signs = options.map(numbersIn).map(([c, d]) => Math.sign(c * b - a * d));
    return signs.sort().join() === "-1,-1,0,1,1";
  },
  // Inclusion and exclusion over the dice that would pass their last face.
  "dice-odds"(text) {
    const sides = numbersIn(text);
    const least = sides.pop();
    const choose = (n, k) => (k === 0 ? 1 : n < k ? 0 : (choose(n - 1, k - 1) * n) / k);
    const atMost = (total, [first, ...rest]) =>
      first ? atMost(total, rest) - atMost(total - first, rest) : choose(total, sides.length);
    const all = sides.reduce((a, b) => a * b);
    return (option) => {
      const [above, below] = numbersIn(option);
      expect(above).toBeLessThanOrEqual(below);
      return above * all === (all - atMost(least - 1, sides)) * below;
    };
  },
  weekday(text) {
    const [known, asked] = datesIn(text);
    expect(text).toContain(`is a ${WEEK[known % 7]}`);
    return (option) => option === WEEK[asked % 7];
  },
});
