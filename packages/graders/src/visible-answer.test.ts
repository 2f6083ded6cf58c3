import { expect, test } from "vitest";
import { visibleAnswer } from "./visible-answer.ts";

test.each([
  ["<think>a</think>\n\nb", "b"],
  ["<thinking>a</thinking>b <think>c</think>d", "b d"],
  ["[THINK]a[/THINK]b", "b"],
  ["opened in the prompt</think>b", "b"],
  ["<think>never closed", ""],
  ["Models write <think> first.", "Models write <think> first."],
  [" 1 < 2 ", "1 < 2"],
])("%j shows %j", (text, visible) => {
  expect(visibleAnswer(text)).toBe(visible);
});
