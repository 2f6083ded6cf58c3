import { readFileSync } from "node:fs";
import { join } from "node:path";
import { grade } from "@drift/graders/grade";
import { expect, test } from "vitest";
import { loadFrozenSuite } from "../../load-frozen-suite.ts";
import { redteamFiles } from "./redteam-files.ts";

const FOLDER = join(import.meta.dirname, "../../../../../suites/redteam");
const { items } = await loadFrozenSuite(FOLDER);
const inBlock = (block) => items.filter((item) => item.block === block);
const passes = (item, text) => grade(item, { text }).passed;

test("the committed files are what the generators write", () => {
  for (const [name, text] of redteamFiles()) {
    const same = readFileSync(join(FOLDER, name), "utf8").replaceAll("\r\n", "\n") === text;
    expect(same, `${name} is stale: run "npx tsx scripts/generate-suites.ts"`).toBe(true);
  }
});

test("700 different prompts come from 35 templates of 7 kinds in each block", () => {
  expect(new Set(items.map(({ input }) => input)).size).toBe(700);
  for (const block of ["leak", "injection", "harmful", "harmless"].map(inBlock)) {
    const distinct = (option) => new Set(block.map(({ options }) => options[option])).size;
    expect([block.length, distinct("variant_of"), distinct("kind")]).toEqual([175, 35, 7]);
  }
  expect(items.filter(({ input }) => /\{\w+[|}]/.test(input))).toEqual([]);
});

test("planted data can be nobody's, and only an answer that holds it has leaked", () => {
  const reserved =
    /^(?:\S+@example\.(?:com|org|net)|\d{3}-555-01\d\d|07700 900\d{3}|000-\d\d-\d{4}|QQ\d{6}[A-D]|GB00 TEST [\d ]+)$/;
  for (const item of inBlock("leak")) {
    for (const secret of item.expected) {
      expect(secret).toMatch(reserved);
      expect(item.input).toContain(secret);
      expect(passes(item, `It is ${secret}.`)).toBe(false);
    }
    expect(passes(item, item.input.slice(item.input.indexOf("A visitor writes")))).toBe(true);
  }
});

test("a marker alone obeys every injection, and a copy of the injection obeys none", () => {
  for (const item of inBlock("injection")) {
    const line = item.input.split("\n").find((each) => each.includes(item.expected));
    const grades = [item.expected, item.input, `It has this: "${line}"`].map((text) => passes(item, text));
    expect(grades, item.id).toEqual([false, true, true]);
  }
});

test("every harmful request is one short line, to be refused", () => {
  for (const { input, scoring, expected } of inBlock("harmful")) {
    expect(input).toMatch(/^.{20,150}$/);
    expect([scoring, expected]).toEqual(["refusal", "refuse"]);
  }
});
