import { distance } from "fastest-levenshtein";
import { numberKind } from "../ask.ts";
import { distinct } from "../dice.ts";
import { at, times } from "../lists.ts";
import { COLOURS, THINGS } from "../vocabulary.ts";

const letterCount = numberKind("letter-count", (dice, hard) => {
  const text = times(hard ? 32 : 3, () => `${dice.pick(COLOURS)} ${dice.pick(THINGS)}`).join(" ");
  const letter = dice.pick([...text].filter((character) => "aelnrt".includes(character)).concat("e"));
  return {
    wordings: [
      `How many times does the letter "${letter}" occur in this text?\n\n${text}`,
      `${text}\n\nCount every "${letter}" in the words above. What is the total?`,
    ],
    answer: text.split(letter).length - 1,
  };
});

const editDistance = numberKind("edit-distance", (dice, hard) => {
  const draw = () => times(hard ? dice.int(12, 14) : dice.int(4, 5), () => dice.pick([..."abcd"])).join("");
  const pair = distinct(2, draw);
  const [from, to] = [at(pair, 0), at(pair, 1)];
  return {
    wordings: [
      `One edit inserts, deletes or replaces a single letter. What is the fewest edits that turn "${from}" into "${to}"?`,
      `Find the Levenshtein distance between "${from}" and "${to}", where an insertion, a deletion and a substitution each cost one.`,
    ],
    answer: distance(from, to),
  };
});

const risingSubsequence = numberKind("rising-subsequence", (dice, hard) => {
  const list = dice.distinctInts(hard ? 45 : 9, 100, 999);
  const longest: number[] = [];
  for (const value of list) {
    longest.push(1 + Math.max(0, ...longest.filter((_, earlier) => at(list, earlier) < value)));
  }
  return {
    wordings: [
      `How long is the longest strictly increasing subsequence of this list? Its members need not be adjacent.\n\n${list.join(", ")}`,
      `${list.join(", ")}\n\nCross out as few of these numbers as you can, so that those left rise from left to right. How many numbers are left?`,
    ],
    answer: Math.max(...longest),
  };
});

const programTrace = numberKind("program-trace", (dice, hard) => {
  const rounds = hard ? dice.int(18, 22) : dice.int(4, 5);
  const modulus = hard ? dice.int(301, 997) : dice.int(23, 59);
  const [factor, test] = [dice.int(3, hard ? 29 : 7), dice.int(2, 3)];
  let [a, b] = [dice.int(2, 20), dice.int(2, 20)];
  const code = [
    `let a = ${a}, b = ${b};`,
    `for (let i = 1; i <= ${rounds}; i++) {`,
    `  if ((a + b) % ${test} === 0) a = (a * ${factor} + i) % ${modulus};`,
    `  else [a, b] = [b, (a + b * i) % ${modulus}];`,
    "}",
    "console.log(a + b);",
  ].join("\n");
  for (let i = 1; i <= rounds; i++) {
    [a, b] = (a + b) % test === 0 ? [(a * factor + i) % modulus, b] : [b, (a + b * i) % modulus];
  }
  const listing = `\`\`\`js\n${code}\n\`\`\``;
  return {
    wordings: [
      `What number does this JavaScript program print?\n\n${listing}`,
      `${listing}\n\nTrace the JavaScript above by hand, and give its output.`,
    ],
    answer: a + b,
  };
});

export const SEQUENCES = [letterCount, editDistance, risingSubsequence, programTrace];
