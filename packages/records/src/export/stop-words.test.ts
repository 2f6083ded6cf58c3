import { expect, test } from "vitest";
import { outcomeOfStop } from "./stop-words.ts";

test.each([
  ["model_length", "cut_off"],
  ["CONTINUATION", "cut_off"],
  ["Max Tokens", "cut_off"],
  ["maxOutputTokens", "cut_off"],
  ["content-filter", "refused"],
  ["end_turn", "answered"],
  [null, "answered"],
])("an imported stop of %s is %s", (stop, outcome) => {
  expect(outcomeOfStop(stop)).toBe(outcome);
});
