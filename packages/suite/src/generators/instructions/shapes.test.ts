import { grade } from "@drift/graders/grade";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { generateCore } from "../core.ts";
import { Dice } from "../dice.ts";
import { numbersIn } from "../fixtures/check-keys.ts";
import { SHAPES } from "./shapes.ts";

const wordsOf = (line) => line.toLowerCase().match(/[a-z]+/g) ?? [];

/** Judges an answer from the prompt's text, by splitting and counting. */
const JUDGES = {
  acrostic(input, answer) {
    const [height, width] = numbersIn(input);
    const lines = answer
      .split("\n")
      .map(wordsOf)
      .filter((words) => words.length > 0);
    const spelt = lines.map((words) => words[0][0].toUpperCase()).join("");
    return (
      lines.length === height &&
      input.includes(`spell ${spelt}.`) &&
      lines.every((words) => words.length === width)
    );
  },
  "word-lengths"(input, answer) {
    const lengths = wordsOf(answer).map((word) => word.length);
    return [lengths.length, ...lengths].join() === numbersIn(input).join();
  },
};

const EDITS = [
  (text) => text,
  (text) => `${text.toUpperCase().replace(" ", ", ")}.\n`,
  (text) => text.replaceAll("\n", ",  \n\n"),
  (text) => `x${text}`,
  (text) => `${text}s`,
  (text) => `${text} more`,
  (text) => `Here it is\n${text}`,
  (text) => text.replace(/ \w+/, ""),
];

test.for(SHAPES)("the patterns of $name agree with a count of the answer's words", async (kind) => {
  const published = generateCore().filter((row) => row.options?.kind === kind.name);
  const fresh = (await fc.sample(fc.string(), { seed: 1, numRuns: 30 })).map((seed, turn) =>
    kind.make(new Dice(seed, "test"), turn % 2 === 1, turn),
  );
  for (const { input, scoring, expected, example } of [
    ...published.map((row) => ({ ...row, ...row.options })),
    ...fresh,
  ]) {
    const answers = EDITS.map((edit) => edit(example));
    const judged = answers.map((answer) => JUDGES[kind.name](input, answer));
    expect(
      answers.map((text) => grade({ scoring, expected }, { text }).passed),
      input,
    ).toEqual(judged);
    expect(new Set(judged).size).toBe(2);
  }
});
