import { mcnemarPower } from "@drift/stats/mcnemar-power";
import { runningSignTest } from "@drift/stats/running-sign-test";
import { seededRandom } from "@drift/stats/seeded-random";
import { buildSuite } from "@drift/suite/build-suite";
import { expect, test } from "vitest";
import { searchRounds } from "./search-rounds.ts";

const SEED = buildSuite("sums", [{ input: "What is 1 + 1?", expected: 2, scoring: "number" }]);
const OPTIONS = { targetPower: 0.9, alpha: 0.05, maxCases: 50, batchSize: 16, rounds: 10, repeats: 4 };

/** Two simulated models, whose chances of passing case `n` are `chances(n)`. */
function simulatedAsker(seed, chances) {
  const random = seededRandom(seed);
  let next = 100;
  const tally = (n, pairs) => {
    const [before, after] = chances(n);
    const outcomes = Array.from({ length: pairs }, () => `${+(random() < before)}${+(random() < after)}`);
    const count = (outcome) => outcomes.filter((each) => each === outcome).length;
    return { pairs, regressions: count("10"), improvements: count("01"), bothWrong: count("00") };
  };
  return {
    stopped: null,
    propose: async () =>
      JSON.stringify(Array.from({ length: 16 }, () => ({ input: `${++next}?`, expected: next }))),
    pair: async (_, cases, repeats) => new Map(cases.map((each) => [each.id, tally(each.expected, repeats)])),
    solve: async (cases) => new Map(cases.map(({ id }) => [id, true])),
  };
}

async function searches(times, chances, options = {}) {
  const all = [];
  for (let seed = 1; seed <= times; seed++)
    all.push(await searchRounds(simulatedAsker(seed, chances), SEED, { ...OPTIONS, ...options }));
  return all;
}

test("two equal models that toss a coin on every case are told apart in under 5% of searches", async () => {
  const all = await searches(100, () => [0.5, 0.5]);
  // Noise does get as far as the confirming calls, so it is they that keep the search quiet.
  expect(all.filter(({ finds }) => finds.length > 0).length).toBeGreaterThan(80);
  expect(all.filter(({ confirmation }) => confirmation?.confirmed).length).toBeLessThan(5);
});

test("the stated power is that of the suite, and not that of the calls which chose it", async () => {
  const all = await searches(60, () => [0.8, 0.3], { maxCases: 12 });
  const truth = mcnemarPower(Array(12).fill({ win: 0.8 * 0.7, loss: 0.2 * 0.3 }), 0.05);
  const powers = all.map(({ confirmation }) => confirmation.power);
  expect(all.every(({ ending }) => ending === "max_cases")).toBe(true);
  expect(Math.abs(powers.reduce((sum, { value }) => sum + value, 0) / 60 - truth)).toBeLessThan(0.08);
  expect(powers.filter(({ low, high }) => low <= truth && truth <= high).length).toBeGreaterThanOrEqual(55);
});

test("cases that would cancel out are kept apart, and every proposal is accounted for", async () => {
  const chances = (n) => (n % 4 === 0 ? [1, 0] : [0, 1]);
  const [either] = await searches(1, chances);
  expect(either).toMatchObject({ ending: "power", confirmation: { direction: "improvements", contrary: 0 } });
  expect(either.opposite).toHaveLength(4 * either.rounds);
  const [asked] = await searches(1, chances, { direction: "regressions" });
  expect(asked.finds.every((find) => find.case.expected % 4 === 0)).toBe(true);
  for (const { fates, proposed } of [either, asked])
    expect(Object.values(fates).reduce((a, b) => a + b)).toBe(proposed);
});

test("the running test keeps its level when it is looked at after each of 300 tosses", () => {
  let [alive, alarmed] = [[1], 0];
  for (let n = 1; n <= 300; n++) {
    alive = [...alive, 0].map((chance, wins) => (chance + (alive[wins - 1] ?? 0)) / 2);
    for (let wins = n; runningSignTest(wins, n - wins) < 0.05; wins--) {
      alarmed += alive[wins];
      alive[wins] = 0;
    }
  }
  expect(alarmed).toBeGreaterThan(0.02);
  expect(alarmed).toBeLessThan(0.05);
  expect(runningSignTest(5, 0)).toBeCloseTo(6 / 63, 10);
});

test("power agrees with counts by hand", () => {
  expect(mcnemarPower(Array(5).fill({ win: 1, loss: 0 }), 0.05)).toBe(0);
  expect(mcnemarPower(Array(6).fill({ win: 0.5, loss: 0 }), 0.05)).toBeCloseTo(1 / 64, 12);
  // Nine splits reach the level with one loss, and not with two.
  expect(mcnemarPower(Array(9).fill({ win: 0.9, loss: 0.1 }), 0.05)).toBeCloseTo(0.9 ** 9 + 0.9 ** 9, 12);
});
