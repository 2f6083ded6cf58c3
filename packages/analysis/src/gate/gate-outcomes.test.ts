import { join } from "node:path";
import { readAnswers } from "@drift/records/import/read-answers";
import { gateTrials } from "@drift/simulator/study/gate-trials";
import { seededRandom } from "@drift/stats/seeded-random";
import { tempFolder } from "@drift/testing/temp-folder";
import { expect, test } from "vitest";
import { gateOutcomes } from "./gate-outcomes.ts";
import { passChance, prospect, USUAL_NOISE } from "./pass-chance.ts";
import { weighAccuracy } from "./weigh-accuracy.ts";

const LIMITS = { margin: 0.03, cost_rise: 0.5, latency_rise: 0.5 };

/** `candidate` gives what differs in an item's row, or null for no row. */
function gate(items, candidate = () => ({}), both = () => ({})) {
  const rows = Array.from({ length: items }, (_, n) => {
    const row = { item: `q${n}`, passed: true, ...both(n) };
    const own = candidate(n);
    return [{ ...row, arm: "Baseline" }, ...(own ? [{ ...row, arm: "candidate", ...own }] : [])];
  });
  const folder = tempFolder({
    "graded.jsonl": rows
      .flat()
      .map((row) => JSON.stringify(row))
      .join("\n"),
  });
  return gateOutcomes(readAnswers(join(folder, "graded.jsonl"), { defaultRun: "outcomes" }), LIMITS);
}
const losing = (count) => (n) => ({ passed: n >= count });

test.each([
  [420, 0, "pass"],
  [420, 5, "pass"],
  [420, 6, "block"],
  [125, 0, "pass"],
  [124, 0, "inconclusive"],
  [150, 2, "inconclusive"],
  [10, 10, "block"],
])("of %i items, %i lost: %s", (items, lost, decision) => {
  expect(gate(items, losing(lost)).decision).toBe(decision);
});

test("an inconclusive gate says how many items would settle it", () => {
  expect(gate(50).items_to_settle).toBe(125);
  const { items_to_settle } = gate(100, losing(2));
  expect(items_to_settle).toBe(193);
  expect(gate(200, losing(4)).decision).toBe("block");
});

test("an answer that was cut off is wrong, and a failed call is not", () => {
  expect(gate(420, (n) => (n < 30 ? { passed: null, answer: "First", stop: "length" } : {}))).toMatchObject({
    decision: "block",
    candidate: { cut_off: 30, lost: 0 },
  });
  expect(gate(420, (n) => (n < 30 ? { passed: null, error: "503" } : {}))).toMatchObject({
    decision: "inconclusive",
    doubts: [{ kind: "uneven_losses" }],
    candidate: { lost: 30, accuracy: { value: 1 } },
  });
});

test("missing rows never pass, and neither does an outage on both sides", () => {
  expect(gate(420, (n) => (n < 10 ? null : {})).decision).toBe("inconclusive");
  expect(gate(420, (n) => (n < 2 ? { passed: null, error: "503" } : {})).decision).toBe("pass");
  expect(gate(420, undefined, (n) => (n < 200 ? { passed: null, error: "503" } : {})).decision).toBe(
    "inconclusive",
  );
});

test("a small block votes only when it is shown to be worse by more than the margin", () => {
  const blocks = (n) => ({ block: n < 10 ? "small" : "large" });
  expect(gate(1000, losing(2), blocks)).toMatchObject({
    decision: "pass",
    blocks: [{ vote: "too_small" }, { vote: "pass" }],
  });
  expect(gate(1000, losing(8), blocks)).toMatchObject({ decision: "block", accuracy: "pass" });
});

test("a large block that is worse blocks, though the whole suite hides it", () => {
  expect(gate(2000, losing(7), (n) => ({ block: n < 200 ? "billing" : "rest" }))).toMatchObject({
    decision: "block",
    accuracy: "pass",
  });
});

test.each([
  [{ cost_usd: 0.015 }, "pass"],
  [{ cost_usd: 0.0151 }, "block"],
  [{ latency_ms: 600 }, "pass"],
  [{ latency_ms: 601 }, "block"],
])("against US$0.01 and 400 ms a call, %j: %s", (own, decision) => {
  expect(
    gate(
      130,
      () => own,
      () => ({ cost_usd: 0.01, latency_ms: 400 }),
    ).decision,
  ).toBe(decision);
});

test("a judge that misses a fifth of each kind has its difference widened to the true one", () => {
  const judge = { truePositives: 400, falseNegatives: 100, falsePositives: 100, trueNegatives: 400 };
  const items = Array.from({ length: 420 }, (_, n) => ({
    id: `${n}`,
    block: null,
    before: 1,
    after: Number(n >= 5),
  }));
  expect(weighAccuracy(items, 0.03).accuracy).toBe("pass");
  const corrected = weighAccuracy(
    items.map((item) => ({ ...item, judge })),
    0.03,
  );
  expect(corrected).toMatchObject({
    accuracy: "block",
    difference: { value: expect.closeTo(-5 / 420 / 0.6, 6) },
  });
});

test("the chance that is given before spending is the one that trials find", () => {
  expect(passChance(124, 0.03, 0)).toBe(0);
  const { chance, needed_items, needed_margin } = prospect(150, 0.03, USUAL_NOISE);
  expect(Math.abs(gateTrials(150, 0, 400, seededRandom(1)).pass / 400 - chance)).toBeLessThan(0.08);
  expect(passChance(needed_items, 0.03, USUAL_NOISE)).toBeGreaterThanOrEqual(0.85);
  expect(passChance(150, needed_margin, USUAL_NOISE)).toBeGreaterThanOrEqual(0.85);
  expect(passChance(150, needed_margin - 0.001, USUAL_NOISE)).toBeLessThan(0.85);
});

test("in the simulated world it meets its error rates", () => {
  const trials = (lost) => gateTrials(420, lost, 200, seededRandom(2));
  const unchanged = trials(0);
  expect(unchanged.block).toBeLessThanOrEqual(6);
  expect(unchanged.pass).toBeGreaterThanOrEqual(170);
  expect(trials(13).pass).toBeLessThanOrEqual(5);
  expect(trials(25).block).toBeGreaterThanOrEqual(190);
});
