import { expect, test } from "vitest";
import { grade } from "./grade.ts";
import { statedConfidence } from "./stated-confidence.ts";

test.each([
  ["8.40\nConfidence: 0.9", true],
  ["**8.40**  \n\n**Confidence:** 90%\n", true],
  ["18.40\nConfidence: 0.9", false],
  ["8.40\nor 9\nConfidence: 0.9", false],
  ["8.40\nConfidence: none, so 9", false],
])("exact_match passes over a closing confidence: %j passes: %s", (text, passed) => {
  expect(grade({ scoring: "exact_match", expected: "8.40" }, { text }).passed).toBe(passed);
});

test.each([
  ["42\nConfidence: 0.85", 0.85, "42"],
  ["42\n**Confidence:** 85%", 0.85, "42"],
  ["42\nconfidence 85", 0.85, "42"],
  ["42\nConfidence: 0,85", 0.85, "42"],
  ["42\nConfidence: 100%.", 1, "42"],
  ["42\nConfidence: 1", 1, "42"],
  ["42\nConfidence: 1%", 0.01, "42"],
  ["42\nConfidence: 8/10", 0.8, "42"],
  ["42 (confidence: 90%)", 0.9, "42"],
  ["42. I’m 70% sure.", 0.7, "42."],
  ["42\np = 0.6", 0.6, "42"],
  ["Confidence: 20%\n42\nMy confidence is 90%", 0.9, "42"],
  ["42\nConfidence: 8", null, "42"],
  ["42\nConfidence: 80-90%", null, "42"],
  ["42\nConfidence: 150%", null, "42"],
  ["42\nConfidence: high", null, "42\nConfidence: high"],
  ["The 95% confidence interval is 3 to 4", null, "The 95% confidence interval is 3 to 4"],
  ["p = 0.05", null, "p = 0.05"],
])("%j states a confidence of %s", (text, confidence, answer) => {
  expect(statedConfidence(text)).toEqual({ confidence, answer });
});
