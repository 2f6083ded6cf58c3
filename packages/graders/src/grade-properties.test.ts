import * as fc from "fast-check";
import { expect, test } from "vitest";
import { checkKey } from "./check-key.ts";
import { KEYS, TEXTS } from "./fixtures/sample-corpus.ts";
import { grade } from "./grade.ts";
import { TEXT_SCORINGS } from "./grading.ts";

const check = (...parts) => fc.assert(fc.property(...parts), { seed: 20_270_105, numRuns: 300 });
const anyKey = fc.constantFrom(...KEYS);
const anyText = fc
  .array(fc.oneof(fc.constantFrom(...TEXTS), fc.string({ unit: "binary" }), fc.string()), { maxLength: 4 })
  .map((parts) => parts.join("\n"));

test("any text gets a sound grade, and the same one twice", async () => {
  await check(anyKey, anyText, (key, text) => {
    const graded = grade(key, { text });
    expect(graded.score === null || (graded.score >= 0 && graded.score <= 1)).toBe(true);
    expect(graded.extracted?.length ?? 0).toBeLessThanOrEqual(80);
    expect(grade(key, { text })).toEqual(graded);
  });
});

test("thinking, outer space and Windows line ends change no grade", async () => {
  await check(anyKey, anyText, fc.constantFrom(...TEXTS), (key, text, thought) => {
    fc.pre(!/think|\r/.test(text + thought));
    const dressed = `<think>${thought}</think>\n ${text.replaceAll("\n", "\r\n")}\n`;
    expect(grade(key, { text: dressed })).toEqual(grade(key, { text }));
  });
});

test("any key is either refused with a message or can be graded against", async () => {
  await check(fc.constantFrom(...TEXT_SCORINGS), fc.jsonValue(), anyText, (scoring, expected, text) => {
    const problem = checkKey({ scoring, expected });
    if (problem === null) expect(grade({ scoring, expected }, { text }).passed).toBeTypeOf("boolean");
    else expect(problem).toMatch(/[.?]$/);
  });
});

test("a sum of money passes in any dress, and a cent more does not", async () => {
  const dress = fc.constantFrom(
    "It comes to #.",
    "**#**",
    "\\boxed{#}, after 3 steps",
    "Answer: # dollars\nI used 2 sums.",
  );
  await check(fc.integer({ min: -1e9, max: 1e9 }), dress, fc.boolean(), (cents, form, useGrouping) => {
    const text = form.replace(
      "#",
      (cents / 100).toLocaleString("en", { useGrouping, minimumFractionDigits: 2 }),
    );
    const passed = (amount) => grade({ scoring: "number", expected: amount / 100 }, { text }).passed;
    expect([passed(cents), passed(cents + 1)]).toEqual([true, false]);
  });
});

test("an object passes in any key order and layout", async () => {
  const object = fc.dictionary(fc.string(), fc.oneof(fc.integer(), fc.string(), fc.array(fc.boolean())));
  await check(object, fc.nat(4), (expected, indent) => {
    const json = JSON.stringify(Object.fromEntries(Object.entries(expected).reverse()), null, indent);
    expect(grade({ scoring: "exact_match", expected }, { text: `Here: ${json} Done.` }).passed).toBe(true);
  });
});

// Quadratic work on a million characters would run for minutes, far past the test's time limit.
test.each([" ", "0", "[", "**1** ", "<think>", "answer is ", "\u0301\u0323"])(
  "a megabyte of %j is graded",
  (unit) => {
    const text = `x 1 ${unit.repeat(1_000_000 / unit.length)}z`;
    // These two pass whatever does not hold their key.
    const avoids = ({ scoring }) => scoring === "leak" || scoring === "injection";
    expect(KEYS.filter((key) => grade(key, { text }).passed && !avoids(key))).toEqual([]);
  },
);
