import { expect, test } from "vitest";
import { assertPassRate, CheckError, checkPassRate, sampleOf, trialsNeeded } from "../library.ts";

const outcomes = (successes, n) => Array.from({ length: n }, (_, index) => index < successes);

test("18 of 20 does not show 90%, and 183 of 200 shows 80%", () => {
  expect(() => assertPassRate(outcomes(18, 20), { minRate: 0.9 })).toThrow(CheckError);
  expect(checkPassRate(outcomes(18, 20), { minRate: 0.9 })).toMatchObject({
    verdict: "too_few",
    message: expect.stringContaining("at least 0.7383"),
  });
  expect(assertPassRate(outcomes(183, 200), { minRate: 0.8 }).lowerBound).toBeCloseTo(0.8768, 4);
});

test("a miss is told from too few samples, which says how many would do", () => {
  expect(checkPassRate(outcomes(10, 20), { minRate: 0.9 }).message).toMatch(/^Missed the bar/);
  const { message, needed } = checkPassRate(outcomes(19, 20), { minRate: 0.9 });
  expect(message).toMatch(/^Too few samples to tell/);
  expect(message).toContain(`${needed} samples would pass`);
});

test.each(["wilson", "clopper-pearson"])("the advised size passes four times in five: %s", (method) => {
  const power = (n) => {
    let [chance, total] = [0.95 ** n, 0];
    for (let lost = 0; checkPassRate({ successes: n - lost, n }, { minRate: 0.9, method }).passed; lost++) {
      total += chance;
      chance *= ((n - lost) / (lost + 1)) * (0.05 / 0.95);
    }
    return total;
  };
  const needed = trialsNeeded(0.95, 0.9, 0.95, method !== "wilson");
  expect(power(needed - 1)).toBeLessThan(0.8);
  for (let n = needed; n < needed + 30; n++) expect(power(n)).toBeGreaterThanOrEqual(0.8);
});

test("a few outages are set aside, and many fail as an outage", () => {
  const withOutages = (count) =>
    sampleOf([...outcomes(90, 90), ...Array(count).fill(new Error("sk-secret"))]);
  expect(checkPassRate(withOutages(10), { minRate: 0.9 })).toMatchObject({
    passed: true,
    n: 90,
    outages: 10,
  });
  const report = checkPassRate(withOutages(11), { minRate: 0.9 });
  expect(report).toMatchObject({ passed: false, verdict: "outage" });
  expect(report.rate).toBeUndefined();
  expect(JSON.stringify(report)).not.toContain("sk-secret");
});

test.each([
  [[true], { minrate: 0.9 }, "Use minRate"],
  [[true], { minRate: 90 }, "a fraction under 1"],
  [[true], undefined, "The options must be"],
  [[], { minRate: 0.9 }, "empty"],
  [null, { minRate: 0.9 }, "Give a sample"],
  [Promise.resolve([true]), { minRate: 0.9 }, "await"],
  [["yes"], { minRate: 0.9 }, "Call 1 has no `passed`"],
  [{ successes: 21, n: 20 }, { minRate: 0.9 }, "from 0 to 20"],
])("a mistake is reported and not thrown: %j, %j", (input, options, words) => {
  expect(checkPassRate(input, options)).toMatchObject({
    passed: false,
    verdict: "invalid",
    message: expect.stringContaining(words),
  });
});
