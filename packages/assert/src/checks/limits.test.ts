import { expect, test } from "vitest";
import { checkCost, checkLatency, checkScoreDistribution, sample, sampleOf } from "../library.ts";

const SCORES = [5, 5, 5, 1, 1, 5, 4, 2, 5, 1];

test("every violation is named at once", () => {
  const report = checkScoreDistribution(SCORES, { minMean: 4.8, minP10: 3, maxStdDev: 0.5 });
  expect(report.verdict).toBe("missed");
  expect(report.violations.map(({ name }) => name)).toEqual(["minMean", "minP10", "maxStdDev"]);
  expect(report.message).toMatch(/mean is 3\.4.*tenth percentile is 1.*deviation is 1\.8974/);
});

test("a near miss is too few samples, and strict holds the bound to the limit", () => {
  expect(checkScoreDistribution(SCORES, { minMean: 3.6 })).toMatchObject({
    verdict: "too_few",
    passed: false,
  });
  expect(checkScoreDistribution(SCORES, { minMean: 3 }).passed).toBe(true);
  const strict = checkScoreDistribution(SCORES, { minMean: 3, strict: true });
  expect(strict.verdict).toBe("too_few");
  const more = Array(Math.ceil(strict.needed / 10))
    .fill(SCORES)
    .flat();
  expect(checkScoreDistribution(more, { minMean: 3, strict: true }).passed).toBe(true);
});

test.each([
  ["no limit", SCORES, {}],
  ["a score that is not a number", [5, Number.NaN], { minMean: 1 }],
  ["a missing score", [{ score: 5 }, {}], { minMean: 1 }],
])("%s does not pass", (_, scores, options) => {
  expect(checkScoreDistribution(scores, options).verdict).toBe("invalid");
});

test("cost is held to its limits, and an unknown cost is not free", () => {
  const costs = [{ costUsd: 0.1 }, { costUsd: 0.2 }];
  expect(checkCost(costs, { maxTotalUsd: 0.3 }).passed).toBe(true);
  expect(checkCost(costs, { maxTotalUsd: 0.29 }).verdict).toBe("missed");
  expect(checkCost([...costs, { costUsd: null }], { maxTotalUsd: 9 }).verdict).toBe("invalid");
});

test("latency is held at its percentiles", () => {
  const times = sampleOf(Array.from({ length: 101 }, (_, n) => ({ latencyMs: n })));
  expect(checkLatency(times, { maxP50Ms: 50, maxP95Ms: 80, maxMs: 100 })).toMatchObject({
    p95Ms: 95,
    violations: [{ name: "maxP95Ms", verdict: "missed" }],
  });
});

test("a call that timed out counts as slow", async () => {
  const call = ({ index }) => (index === 0 ? new Promise(() => {}) : { latencyMs: 1 });
  expect(checkLatency(await sample(call, 20, { timeoutMs: 30 }), { maxMs: 20 }).verdict).toBe("missed");
});
