import { grade } from "@drift/graders/grade";
import { expect, test } from "vitest";
import { resolveSuite, SHIPPED_SUITES } from "./resolve-suite.ts";

const load = async (name) => (await resolveSuite(name, null, {})).suite;

test.each(SHIPPED_SUITES)("the suite %s is found by its name", async (name) => {
  expect((await load(name)).name).toBe(name);
});

test("a suite is found by the name that Rift gives its kind", async () => {
  expect((await load("code_generation")).name).toBe("code");
});

test("no summary passes by copying its passage, and each can pass", async () => {
  for (const item of (await load("summaries")).items) {
    const facts = item.expected.flatMap(({ keywords = [] }) => keywords);
    const passage = item.input.split("\n\n")[1];
    for (const fact of facts) expect(passage.toLowerCase()).toContain(fact.toLowerCase());
    expect([passage, facts.join(" ")].map((text) => grade(item, { text }).passed)).toEqual([false, true]);
  }
});
