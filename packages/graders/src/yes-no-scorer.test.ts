import { expect, test } from "vitest";
import { grade } from "./grade.ts";

const DOOR = "Ann turned the key. Is the front door locked? Answer yes or no.";
const read = (input, text) => grade({ scoring: "yes_no", expected: "yes", input }, { text }).extracted;

test.each([
  ["No. She turned the key. Therefore, the front door is locked.", null],
  ["[Yes]\n\nThe key was loose, so it isn't locked.", null],
  ["No. She turned the key. Wait, so the front door is locked.", "yes"],
  ["No.\nThus it is locked. I made an error at the start.", "yes"],
  ["No. So the front door is locked.\n\nAnswer: no", "no"],
  ["No. So the front door is locked.\n\n[Yes]", "yes"],
  ["No. So the front door is locked. But the key broke, so it is not locked.", "no"],
  ["No. So, if she turned it twice, the front door is locked.", "no"],
  ["No. Therefore we cannot say that the front door is locked.", "no"],
  ["No. So the back door is locked.", "no"],
  ["No. Ann thinks the front door is locked.", "no"],
  ["No. So it is locked only at night.", "no"],
  ["Yes. Therefore the front door is locked.", "yes"],
])("an opening verdict beside a conclusion: %j", (text, verdict) => {
  expect(read(DOOR, text)).toBe(verdict);
});

test.each([
  undefined,
  "Is the front door not locked?",
  "Does Bob ask for help? Bob: Is the front door locked?",
  "Is [( *?",
])("without one plain question the verdict stands: %j", (input) => {
  expect(read(input, "No. Therefore, the front door is locked.")).toBe("no");
});

test("a question with another verb is read too", () => {
  expect(read("Can a hen fly?", "Yes. It is heavy, so a hen cannot fly.")).toBeNull();
  expect(read("Can a hen fly?", "No. It is heavy, so a hen can't fly.")).toBe("no");
});
