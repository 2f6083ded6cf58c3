import { grade } from "@drift/graders/grade";
import { buildSuite } from "@drift/suite/build-suite";
import { expect, test } from "vitest";
import { adaptSuite } from "./adapt-suite.ts";

const PLAIN = buildSuite("s", [{ input: "How much?", expected: "8.40" }]);

test.each([
  ["8.40\nConfidence: 0.9", true],
  ["**8.40**  \n\n**Confidence:** 90%\n", true],
  ["8.40", true],
  ["8x40\nConfidence: 0.9", false],
  ["18.40\nConfidence: 0.9", false],
  ["8.405\nConfidence: 0.9", false],
  ["8.40\nor 9\nConfidence: 0.9", false],
])("where a confidence is asked for, %j passes: %s", (text, passed) => {
  const written = buildSuite("s", [{ input: "How much? Then write `Confidence: X`.", expected: "8.40" }]);
  expect(grade(adaptSuite(written).suite.items[0], { text }).passed).toBe(passed);
});

test("any other suite is left as it is", () => {
  expect(adaptSuite(PLAIN)).toEqual({ suite: PLAIN, disclosures: [] });
});

test("a named judge replaces the suite's", () => {
  const written = buildSuite("s", [
    { input: "Why?", expected: "So.", scoring: "llm_judge", judge_model: "a" },
  ]);
  expect(adaptSuite(written, "b").suite.items[0].options.judge_model).toBe("b");
  expect(() => adaptSuite(PLAIN, "b")).toThrow("which no case");
});
