import { checkKeys, numbersIn, only } from "../fixtures/check-keys.ts";
import { DOCUMENTS } from "./documents.ts";

const linesWith = (text, phrase) =>
  text
    .split("\n\n")[1]
    .split("\n")
    .filter((line) => line.includes(phrase));
const numberIn = (line) => only(numbersIn(line));

checkKeys(DOCUMENTS, {
  "lost-property": (text) => numberIn(only(linesWith(text, ` ${text.match(/holds the (.+)\?/)[1]},`))),
  "mentor-chain"(text) {
    const [, start, hops] = text.match(/Start at (\w+ \w+) .+ (\d+) times/);
    const entry = (name) => only(linesWith(text, `${name} works in`));
    let person = start;
    for (let hop = 0; hop < hops; hop++) person = entry(person).match(/mentored by (.+)\./)[1];
    return numberIn(entry(person));
  },
  "crate-moves"(text) {
    const question = text.split("\n").at(-1);
    const moves = linesWith(text, question.match(/the \w+ crate of \w+/)[0]);
    return numberIn(moves[(numbersIn(question)[0] ?? moves.length) - 1]);
  },
  "delivery-total": (text) =>
    linesWith(text, ` ${text.match(/every delivery of ([\w ]+\.)/)[1]}`).reduce(
      (total, line) => total + numberIn(line),
      0,
    ),
});
