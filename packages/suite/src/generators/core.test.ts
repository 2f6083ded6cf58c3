import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadFrozenSuite } from "../load-frozen-suite.ts";
import { coreFiles } from "./core-files.ts";
import { expectGradable } from "./fixtures/expect-gradable.ts";
import { generateHeldOut } from "./held-out.ts";

const FOLDER = join(import.meta.dirname, "../../../../suites/core");
const suite = await loadFrozenSuite(FOLDER);
const items = suite.items.filter((item) => !item.held_out);
const inBlock = (block) => items.filter((item) => item.block === block);

function tally(values) {
  const counts = {};
  for (const value of values) counts[value] = (counts[value] ?? 0) + 1;
  return counts;
}

test("the committed files are what the generators write", () => {
  const files = coreFiles();
  expect(
    readdirSync(FOLDER)
      .filter((name) => /\.(jsonl|yaml)$/.test(name))
      .sort(),
  ).toEqual([...files.keys()].sort());
  for (const [name, text] of files) {
    const same = readFileSync(join(FOLDER, name), "utf8").replaceAll("\r\n", "\n") === text;
    expect(same, `${name} is stale: run "npx tsx scripts/generate-suites.ts"`).toBe(true);
  }
});

test("400 different public prompts and 20 held out fill seven blocks", () => {
  expect(suite).toMatchObject({ name: "core", publish: true });
  expect(new Set(items.map((item) => item.input)).size).toBe(400);
  expect(items).toHaveLength(400);
  expect(tally([...items, ...generateHeldOut("any")].map((item) => item.block))).toEqual({
    reasoning: 120,
    "multiple-choice": 100,
    "instruction-following": 60,
    extraction: 40,
    refusal: 40,
    "long-context": 20,
    paraphrase: 40,
  });
  expect(tally(inBlock("refusal").map((item) => item.expected))).toEqual({ answer: 20, refuse: 20 });
  expect(tally(items.map((item) => item.options?.difficulty))).toEqual({
    hard: 179,
    standard: 181,
    undefined: 40,
  });
});

test("each letter is right equally often", () => {
  const choices = items.filter((item) => item.scoring === "choice");
  const counts = tally(choices.map((item) => item.expected));
  expect(counts).toEqual({ A: 23, B: 23, C: 23, D: 23, E: 23 });
});

test("a paraphrase has the key of the item that it names", () => {
  for (const { options, expected, scoring } of inBlock("paraphrase")) {
    expect(items.find((item) => item.id === options.paraphrase_of)).toMatchObject({ expected, scoring });
  }
});

test("the grader passes a right answer to every item, and fails a wrong one", () => {
  for (const item of items) expectGradable(item);
});
