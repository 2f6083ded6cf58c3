import { runInNewContext } from "node:vm";
import { checkKeys, numbersIn, rowsOf } from "../fixtures/check-keys.ts";
import { SEQUENCES } from "./sequences.ts";

checkKeys(SEQUENCES, {
  "letter-count"(text) {
    const letter = text.match(/"(\w)"/)[1];
    return [...text.match(/^[a-z ]+$/m)[0]].filter((each) => each === letter).length;
  },
  // Wagner and Fischer's table, where the generator's library uses Myers's bit vectors.
  "edit-distance"(text) {
    const [a, b] = rowsOf(text, /"(\w+)"/g).flat();
    let row = [...Array(b.length + 1).keys()];
    for (const letter of a) {
      const next = [row[0] + 1];
      for (let j = 0; j < b.length; j++)
        next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + Number(letter !== b[j])));
      row = next;
    }
    return row.at(-1);
  },
  // Patience sorting.
  "rising-subsequence"(text) {
    const piles = [];
    for (const card of numbersIn(text)) piles[piles.filter((top) => top < card).length] = card;
    return piles.length;
  },
  "program-trace": (text) =>
    runInNewContext(text.match(/```js\n([^`]+)```/)[1], { console: { log: Number } }),
});
