import * as fc from "fast-check";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { InputError } from "./input-error.ts";
import { LIMITS } from "./limits.ts";
import { parseYaml } from "./read-yaml.ts";
import { asJson } from "./spelt.ts";

const read = (text: string) => asJson(parseYaml(text, "f.yaml").value);

test("codes stay text, quantities are numbers, and both keep their spelling", () => {
  const text = "[0046, 0x1F, +4420, .inf, no, None, 2027-01-05, 2.50, 1e3, True]";
  expect(read(text)).toEqual(["0046", "0x1F", "+4420", ".inf", "no", "None", "2027-01-05", 2.5, 1000, true]);
  expect(`[${(parseYaml(text, "f.yaml").value as unknown[]).join(", ")}]`).toBe(text);
});

test.each(["\n", "\r\n", "\r"])("values know their line, and a missing one its parent's (%j)", (end) => {
  const { placeOf } = parseYaml(
    "# top\na:\n  - x: 1\n\n  - x: |\n      b\n    y: 2\n".replaceAll("\n", end),
    "f",
  );
  const paths = [["a"], ["a", 1, "y"], ["a", 1, "z"], ["b"]];
  expect(paths.map((path) => placeOf(path).line)).toEqual([2, 7, 5, 2]);
});

test("aliases and merge keys work, and an entry's own keys win", () => {
  expect(read("- &a { x: 1, y: 2 }\n- { y: 3, <<: *a }\n- { <<: *a, x: 4 }\n- *a\n---\n")).toEqual([
    { x: 1, y: 2 },
    { x: 1, y: 3 },
    { x: 4, y: 2 },
    { x: 1, y: 2 },
  ]);
});

const doubling = Array.from({ length: 40 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join("\n");

test.each(
  [
    ["a: 1\nb: 2\na: 3\n", /f\.yaml:3: this key is already set on line 1/],
    ["a:\n\tb: 1\n", /f\.yaml:2: .*spaces, not tabs/],
    ["a: 1\nb: Q: why\n", /f\.yaml:2: .*in quotes/],
    ['a: "\\d+"\n', /f\.yaml:1: .*single quotes/],
    ["a: Fix issue #5 now\n", /f\.yaml:1: " #" starts a comment/],
    ["a:\u00a01\nb: 2\n", /f\.yaml:1: .*no-break spaces/],
    ["```yaml\na: 1\n```\n", /f\.yaml:1: .*backticks/],
    ["a: *bold*\n", /starts with "\*" in quotes/],
    ["a: !important x\n", /starts with "!" in quotes/],
    ["a: {{name}}\n", /starts with "\{"/],
    ["a: 1\n---\nb: 2\n", /f\.yaml:2: a second YAML document/],
    ["[".repeat(1e6), /nested past the limit of 64/],
    [`${"- ".repeat(1e5)}x`, /nested past the limit of 64/],
    ["#\n".repeat(LIMITS.yamlTokens), /over the limit of 1,000,000 keys/],
    ["a: &a [*a]", /nested past the limit of 64/],
    [`a0: &a0 x\n${doubling}`, /aliases are over the limit/],
    [`a: &a ${"x".repeat(1e5)}\nb: [${"*a, ".repeat(300)}]`, /f\.yaml:2: the aliases are over the limit/],
    ["#".repeat(LIMITS.yamlBytes + 1), /over the limit of \d+ MB/],
  ].map(([text, message]) => ({ text: text as string, message })),
)("refuses with $message", ({ text, message }) => {
  expect(() => read(text)).toThrow(message);
});

test("any JSON written as YAML is read back the same", async () => {
  const property = fc.property(fc.jsonValue({ maxDepth: 4 }), (value) => {
    expect(read(stringify(value))).toEqual(asJson(value));
  });
  await fc.assert(property, { seed: 7, numRuns: 300 });
});

test("any text gives a value or a message, never a crash", async () => {
  const pieces = fc.constantFrom(
    ..."a1 :-?,[]{}\"'|>#%!@\\\n\t",
    "&x ",
    "*x",
    "<<: ",
    ": ",
    "- ",
    "\n  ",
    "---\n",
  );
  const property = fc.property(fc.string({ unit: pieces, maxLength: 20 }), (text) => {
    try {
      expect(read(text)).toBeDefined();
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
    }
  });
  await fc.assert(property, { seed: 7, numRuns: 2000 });
});
