import { expect, test } from "vitest";
import { nearestName } from "./nearest-name.ts";

const NAMES = ["id", "mode", "model", "exact_match", "held_out", "api_key_env"];

test.each([
  ["modle", "model"],
  ["Held Out", "held_out"],
  ["exact", "exact_match"],
  ["api_key", "api_key_env"],
  ["temperature", null],
  ["x", null],
])("%s is taken for %s", (typed, meant) => {
  expect(nearestName(typed, NAMES)).toBe(meant);
});
