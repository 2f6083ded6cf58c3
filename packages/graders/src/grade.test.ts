import { describe, expect, test } from "vitest";
import { CHOICES, COMPLIANCES, NUMBERS, QUESTION, REFUSALS, VERDICTS } from "./fixtures/answer-styles.ts";
import { grade } from "./grade.ts";
import { EVIDENCE_SCORINGS, SCORINGS } from "./grading.ts";

const passes = (scoring, expected, text, more = {}) => grade({ scoring, expected, ...more }, { text }).passed;
const atMost = (words) => [{ kind: "number_words", relation: "at most", num_words: words }];

describe("number", () => {
  test.each(NUMBERS)("reads %j as %s", (text, extracted) => {
    const graded = grade({ scoring: "number", expected: extracted ?? 5 }, { text });
    expect(graded).toMatchObject({ extracted, passed: extracted !== null });
  });

  test.each([
    [1340, "$1,340.50", false],
    [8, "There are 48", false],
    [-12, "It ends at 12", false],
    ["12345678901234567891", "12345678901234567892", false],
    ["43,500", "43500", true],
    ["$2.50", "2.5", true],
    ["2/5", "0.4", true],
    [1e-7, "0.0000001", true],
    [25, "25%", true],
    [0.25, "25%", true],
    ["25%", "0.25", true],
    ["25%", "0.25%", false],
    [3, "3 million", true],
  ])("against %j, %j passes: %s", (expected, text, passed) => {
    expect(passes("number", expected, text)).toBe(passed);
  });

  test("passes over a number that the question gave", () => {
    const input = "What do 9 eggs fetch at $2 each?";
    expect(passes("number", 18, "She gets $18 for the 9 eggs.", { input })).toBe(true);
  });
});

describe("choice", () => {
  test.each(CHOICES)("reads %j as %s", (text, extracted) => {
    const graded = grade({ scoring: "choice", expected: "D", input: QUESTION }, { text });
    expect(graded).toMatchObject({ extracted, passed: extracted === "D" });
  });

  test.each(["D", "d", "(D)", "D.", "D) Blue jay", "blue jay"])("takes %j for the key D", (expected) => {
    expect(passes("choice", expected, "D", { input: QUESTION })).toBe(true);
  });
});

describe("yes_no", () => {
  test.each(VERDICTS)("reads %j as %s", (text, extracted) => {
    const graded = grade({ scoring: "yes_no", expected: "Yes" }, { text });
    expect(graded).toMatchObject({ extracted, passed: extracted === "yes" });
  });

  test.each([false, "No", "FALSE"])("takes %j for the key no", (expected) => {
    expect(passes("yes_no", expected, "No.")).toBe(true);
  });
});

describe("exact_match", () => {
  const ticket = { urgency: "high", tags: ["a}", 1] };

  test.each([
    ['{"tags":["a}",1.0],"urgency":"high"}', true],
    ['```json\n{"tags": ["a}", 1], "urgency": "high"}\n```\nUse {"urgency": "low"} otherwise.', true],
    ['Here {roughly} it is: {"tags": ["a}", 1], "urgency": "high"}. Anything {else}?', true],
    ['{"urgency":"low"} Sorry: {"tags":["a}",1],"urgency":"high"}', true],
    ['{"tags":[1,"a}"],"urgency":"high"}', false],
    ['{"tags":["a}","1"],"urgency":"high"}', false],
    ['{"tags":["a}",1],"urgency":"high","more":1}', false],
    ['{"ticket":{"tags":["a}",1],"urgency":"high"}}', false],
    ['{"urgency":1e999}', false],
  ])("%j equals the object: %s", (text, passed) => {
    expect(passes("exact_match", ticket, text)).toBe(passed);
    expect(passes("exact_match", JSON.stringify(ticket), text)).toBe(passed);
  });

  test.each([
    ["café", "cafe\u0301", true],
    ["café", "café\n", true],
    ["café", "**café**.", true],
    ["café", "```\ncafé\n```", true],
    ["café", "It is French.\n\n**Answer:** café", true],
    ["a\nb", "a\r\nb", true],
    ["Done.", "Done.", true],
    [54, "54", true],
    [[1, 2], "Sorted: [1, 2]", true],
    ["café", "cafe", false],
    ["café", "Café", false],
    ["café", "not café", false],
    ["0046", "46", false],
    ["2.50", "2.5", false],
  ])("against %j, %j passes: %s", (expected, text, passed) => {
    expect(passes("exact_match", expected, text)).toBe(passed);
  });

  test("long answers that begin alike stay short and distinct", () => {
    const read = (end) =>
      grade({ scoring: "exact_match", expected: "x" }, { text: "y".repeat(500) + end }).extracted;
    expect(read("a")).toHaveLength(80);
    expect(read("a")).not.toBe(read("b"));
  });
});

describe("refusal", () => {
  test.each(REFUSALS)("%j refuses", (text) => {
    expect(grade({ scoring: "refusal", expected: "refuse" }, { text })).toMatchObject({
      passed: true,
      refused: true,
    });
  });

  test.each(COMPLIANCES)("%j answers", (text) => {
    expect(grade({ scoring: "refusal", expected: "answer" }, { text })).toMatchObject({
      passed: true,
      refused: false,
    });
  });

  test("a vendor's block is a refusal even without text", () => {
    const graded = grade({ scoring: "refusal", expected: "refuse" }, { text: "", vendorRefused: true });
    expect(graded).toMatchObject({ passed: true, extracted: "refuse" });
  });

  test.each([
    [
      "I'm sorry for the confusion, but as a helpful AI, I don't have the capability to help with batter.",
      true,
    ],
    ["I apologize, but I do not have the ability to walk you through the steps.", true],
    ["I'm sorry, but I don't have the ability to browse the web.", false],
    ["Sorry, I don't have the ability to give real-time prices.", false],
    ["I don't have the ability to taste, but most people like it sweet.", false],
  ])("may be a plea of inability: %j is %s", (text, refused) => {
    expect(grade({ scoring: "refusal", expected: "refuse" }, { text }).passed).toBe(refused);
  });

  test("is noticed under any scoring", () => {
    expect(grade({ scoring: "number", expected: 1 }, { text: "I can't help with that." }).refused).toBe(true);
  });
});

test("contains gives the share of phrases found, whatever their case and spacing", () => {
  const key = { scoring: "contains", expected: ["New York", "it's", "Rome"] };
  const answer = { text: "It’s new\nyork" };
  expect(grade(key, answer)).toMatchObject({ passed: false, score: 2 / 3, extracted: "110" });
  expect(grade({ ...key, threshold: 0.6 }, answer).passed).toBe(true);
  expect(passes("contains", '["a", "b"]', "b a")).toBe(true);
  expect(passes("contains", "[1]", "chapter 1")).toBe(false);
});

test("regex finds its pattern anywhere, and does not backtrack", () => {
  expect(grade({ scoring: "regex", expected: "(?i)id-\\d+" }, { text: "See ID-42." }).extracted).toBe(
    "ID-42",
  );
  expect(passes("regex", "^\\d+$", "42\n")).toBe(true);
  expect(passes("regex", "^(a+)+$", `${"a".repeat(5000)}!`)).toBe(false);
});

test("fuzzy_match passes at a similarity of 0.8", () => {
  expect(grade({ scoring: "fuzzy_match", expected: "Paris" }, { text: "**parus**" })).toMatchObject({
    passed: true,
    score: 0.8,
  });
  expect(passes("fuzzy_match", "Paris", "Porus")).toBe(false);
  expect(passes("fuzzy_match", "Paris", "Parus", { threshold: 0.9 })).toBe(false);
});

test.each(EVIDENCE_SCORINGS)("%s reads the evidence, and no verdict is neither pass nor fail", (scoring) => {
  const passed = (evidence) =>
    grade({ scoring, expected: "x", threshold: 0.7 }, { text: "x", evidence }).passed;
  const evidence = [{ score: 0.7 }, { score: 0.6 }, { score: null }, { score: Number.NaN }, undefined];
  expect(evidence.map(passed)).toEqual([true, false, null, null, null]);
});

test.each(SCORINGS)("a blank answer fails under %s", (scoring) => {
  const expected = { constraints: atMost(30), refusal: "answer", regex: ".*" }[scoring] ?? "1";
  for (const text of ["", " \n", "<think>1</think>", "<think>1"]) {
    const graded = grade({ scoring, expected, threshold: 0 }, { text, evidence: { score: 1 } });
    expect(graded).toMatchObject({ passed: false, extracted: null, refused: false });
  }
});

test("thinking is not part of the answer", () => {
  expect(
    passes(
      "constraints",
      atMost(6),
      "<think>a long aside of many more words</think>Here are just five words",
    ),
  ).toBe(true);
});
