import { contrast } from "@drift/analysis/compare/contrast";
import { movedCases } from "@drift/analysis/compare/moved-cases";
import { compareSubgroups } from "@drift/analysis/compare/subgroups";
import { buildSuite } from "@drift/suite/build-suite";
import { expect, test } from "vitest";
import { withContextRot } from "./context-rot.ts";

const SUITE = buildSuite(
  "sums",
  Array.from({ length: 9 }, (_, n) => ({ id: `q${n}`, input: `Double ${n}.`, expected: String(2 * n) })),
);
const PADDED = withContextRot(SUITE);

test("each item is asked at four lengths, the same every time", () => {
  const own = PADDED.items.filter(({ id }) => id.startsWith("q3@"));
  expect(own.map(({ input }) => Math.round(input.length / 4000))).toEqual([0, 2, 8, 32]);
  expect(own[0].input).toBe("Double 3.");
  for (const { input } of own) expect(input.split("Double 3.")).toHaveLength(2);
  expect(withContextRot(SUITE).hash).toBe(PADDED.hash);
});

test("the lengths are subgroups, and an item's variants count once", () => {
  const scored = PADDED.items.map((item) => ({
    item,
    before: [1],
    after: [Number(!item.id.endsWith("32k"))],
  }));
  expect(contrast(scored, {})).toMatchObject({ items: 9, difference: { value: -0.25 } });
  expect(compareSubgroups(scored, {}).map(({ name, q }) => [name, q < 0.05])).toEqual([
    ["distractor:0k", false],
    ["distractor:2k", false],
    ["distractor:8k", false],
    ["distractor:32k", true],
  ]);
});

test("a case that got worse is shown without its distractors", () => {
  const pairs = PADDED.items.map((item) => ({
    item,
    baseline: { score: 1, calls: [] },
    candidate: { score: Number(item.id !== "q3@32k"), calls: [] },
  }));
  expect(movedCases(pairs, -1, true)).toMatchObject([{ id: "q3@32k", input: "Double 3." }]);
});
