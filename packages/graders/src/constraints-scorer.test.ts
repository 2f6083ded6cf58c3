import { expect, test } from "vitest";
import { CONSTRAINT_KINDS } from "./constraints/constraint-kinds.ts";
import { CONSTRAINTS } from "./fixtures/constraint-examples.ts";
import { grade } from "./grade.ts";

test.each(CONSTRAINTS)("%j", (constraint, meets, breaks) => {
  const passed = (text) => grade({ scoring: "constraints", expected: [constraint] }, { text }).passed;
  expect([passed(meets), passed(breaks)]).toEqual([true, false]);
});

test("every kind has an example", () => {
  const kinds = Object.keys(CONSTRAINT_KINDS).map((name) => name.split(":")[1]);
  expect(CONSTRAINTS.map(([{ kind }]) => kind)).toEqual(kinds);
});

test("the score is the share met, and the extract says which", () => {
  const key = { scoring: "constraints", expected: [{ kind: "title" }, { kind: "no_comma" }] };
  expect(grade(key, { text: "a b" })).toMatchObject({ passed: false, score: 0.5, extracted: "01" });
});
