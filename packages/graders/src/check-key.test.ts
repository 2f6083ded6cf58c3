import { expect, test } from "vitest";
import { checkKey } from "./check-key.ts";

test.each([
  ["number", "about ten", /not a number/],
  ["number", "1.2.3", /point for decimals/],
  ["number", "1/0", /not a number/],
  ["number", [1], /a list/],
  ["choice", "Paris", /one letter/],
  ["yes_no", "maybe", /"yes" or "no"/],
  ["refusal", "decline", /"refuse" or "answer"/],
  ["exact_match", " ", /blank/],
  ["contains", [], /must contain/],
  ["contains", ["a", ""], /none blank/],
  ["fuzzy_match", "x".repeat(10_001), /limit is 10000/],
  ["regex", "(a", /not valid/],
  ["regex", "(?=a)", /look-around/],
  ["regex", "\bword", /single quotes/],
  ["regex", "a".repeat(2001), /limit is 2000/],
  ["regex", "[a-z]{900}".repeat(9), /expands/],
  ["constraints", [], /no constraint/],
  ["constraints", "[{kind: no_comma}]", /not valid JSON/],
  ["constraints", [{ num_words: 3 }], /no kind/],
  ["constraints", [{ kind: "no_coma" }], /Did you mean "no_comma"/],
  ["constraints", [{ kind: "constructor" }], /Use one of/],
  ["constraints", [{ kind: "number_words", relation: "at least", num_word: 3 }], /Did you mean "num_words"/],
  [
    "constraints",
    ["title", { kind: "number_words", relation: "at least" }],
    /constraint 2: num_words .* missing/,
  ],
  ["constraints", [{ kind: "number_words", relation: "under", num_words: 3 }], /"less than"/],
])("refuses a bad %s key (%#)", (scoring, expected, message) => {
  expect(checkKey({ scoring, expected })).toMatch(message);
});

test.each([
  ["number", "43,500"],
  ["number", "−1.5e3"],
  ["choice", "(A)"],
  ["yes_no", true],
  ["exact_match", 0],
  ["regex", "^a{2,3}$"],
  ["constraints", '[{"kind": "en:punctuation:no_comma", "num_words": null}]'],
  [
    "constraints",
    [{ kind: "punctuation:no_comma" }, { kind: "number_words", relation: "at most", num_words: "6" }],
  ],
])("accepts the %s key %j", (scoring, expected) => {
  expect(checkKey({ scoring, expected })).toBeNull();
});

test("refuses a threshold given as a percentage", () => {
  expect(checkKey({ scoring: "fuzzy_match", expected: "a", threshold: 80 })).toMatch(/from 0 to 1/);
});
