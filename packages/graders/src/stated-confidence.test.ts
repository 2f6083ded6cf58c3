import { expect, test } from "vitest";
import { grade } from "./grade.ts";

test.each([
  ["8.40\nConfidence: 0.9", true],
  ["**8.40**  \n\n**Confidence:** 90%\n", true],
  ["18.40\nConfidence: 0.9", false],
  ["8.40\nor 9\nConfidence: 0.9", false],
  ["8.40\nConfidence: none, so 9", false],
])("exact_match passes over a closing confidence: %j passes: %s", (text, passed) => {
  expect(grade({ scoring: "exact_match", expected: "8.40" }, { text }).passed).toBe(passed);
});
