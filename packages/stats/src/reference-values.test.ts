import { describe, expect, test } from "vitest";
import { benjaminiHochberg } from "./benjamini-hochberg.ts";
import { cohensKappa } from "./cohens-kappa.ts";
import { fisherExact } from "./fisher-exact.ts";
import { flipRate } from "./flip-rate.ts";
import { jeffreysInterval } from "./jeffreys-interval.ts";
import { mcnemar } from "./mcnemar.ts";
import { mcnemarDetectable } from "./mcnemar-detectable.ts";
import { quantile } from "./quantile.ts";
import { wilsonInterval, wilsonLowerBound } from "./wilson-interval.ts";

describe("McNemar's exact test", () => {
  test.each([
    [2, 4, 0.6875],
    [6, 0, 0.03125],
    [6, 1, 0.125],
    [5, 7, 0.774414],
    [4, 11, 0.118469],
    [0, 0, 1],
  ])("%i regressed and %i improved", (regressed, improved, p) => {
    expect(mcnemar(regressed, improved)).toBeCloseTo(p, 6);
  });

  test("keeps its digits far into the tail", () => {
    expect(mcnemar(269, 27).toPrecision(3)).toBe("2.50e-51");
    expect(mcnemar(476, 147).toPrecision(2)).toBe("2.1e-41");
  });

  test("detectable change", () => {
    expect(mcnemarDetectable(5 / 420, 420)).toBeCloseTo(0.02683, 5);
    expect(mcnemarDetectable(19 / 420, 420)).toBeCloseTo(0.03974, 5);
    expect(mcnemarDetectable(0, 3)).toBeNull();
  });
});

test("Jeffreys' interval", () => {
  expect(jeffreysInterval(0, 20)).toEqual({ value: 0, low: 0, high: expect.closeTo(0.11664, 5) });
  expect(jeffreysInterval(0, 420).high).toBeCloseTo(0.00596, 5);
  expect(jeffreysInterval(120, 200)).toEqual({
    value: 0.6,
    low: expect.closeTo(0.53107, 5),
    high: expect.closeTo(0.66606, 5),
  });
  expect(jeffreysInterval(0, 0)).toBeNull();
});

test("Wilson's interval and lower bound", () => {
  expect(wilsonLowerBound(18, 20)).toBeCloseTo(0.7383, 4);
  expect(wilsonLowerBound(183, 200)).toBeCloseTo(0.8768, 4);
  expect(wilsonInterval(18, 20)).toEqual({
    value: 0.9,
    low: expect.closeTo(0.699, 4),
    high: expect.closeTo(0.9721, 4),
  });
  expect(wilsonLowerBound(0, 0)).toBeNull();
});

test("Cohen's kappa", () => {
  const kappa = (truePositives, falseNegatives, falsePositives, trueNegatives) =>
    cohensKappa({ truePositives, falseNegatives, falsePositives, trueNegatives });
  expect(kappa(317, 0, 16, 147)).toBeCloseTo(0.923868, 6);
  expect(kappa(415, 56, 4, 5)).toBeCloseTo(0.113901, 6);
  expect(kappa(9, 0, 0, 0)).toBeNull();
});

test("flip rate", () => {
  expect(flipRate([6, 3, 1])).toBeCloseTo(0.6, 12);
  expect(flipRate([1])).toBeNull();
});

// scipy.stats.false_discovery_control([.04, .01, .03, .5])
test("Benjamini-Hochberg", () => {
  expect(benjaminiHochberg([0.04, 0.01, 0.03, 0.5])).toEqual(
    [0.16 / 3, 0.04, 0.16 / 3, 0.5].map((q) => expect.closeTo(q, 12)),
  );
});

// scipy.stats.fisher_exact([[a, b], [c, d]])
test("Fisher's exact test", () => {
  expect(fisherExact(8, 2, 1, 5)).toBeCloseTo(0.034965034965, 10);
  expect(fisherExact(0, 2100, 0, 2100)).toBe(1);
});

// numpy.quantile([7, 1, 3, 10], p)
test("quantile", () => {
  expect([0, 0.5, 0.75, 1].map((p) => quantile([7, 1, 3, 10], p))).toEqual([1, 5, 7.75, 10]);
  expect(quantile([], 0.5)).toBeNull();
});
