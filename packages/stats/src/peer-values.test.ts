// Values from SciPy 1.17.1. `npm run bench agreement` compares many more, live.
import { expect, test } from "vitest";
import { clopperPearsonInterval } from "./clopper-pearson-interval.ts";
import { disagreementTest } from "./disagreement.ts";
import { flipRateInterval } from "./flip-rate-interval.ts";
import { mannWhitney } from "./mann-whitney.ts";

// mannwhitneyu(after, before, alternative="less"), and permutation_test on the sum of the ranks
test.each([
  [[5, 4, 5, 5, 3, 4, 5], [3, 3, 4, 2, 3, 5], 8.5, 0.03589615897, 0.05186480186],
  [[0.9, 0.7, 0.8, 0.6, 0.95], [0.5, 0.65, 0.75, 0.4], 3, 0.05555555556, 0.05555555556],
  [[1, 1, 1, 1, 1, 1, 1, 1, 1, 1], [1, 1, 0], 10, 0.05017412323, 0.23076923077],
])("Mann-Whitney of %j and %j", (before, after, u, p, exactP) => {
  expect(mannWhitney(before, after)).toEqual({
    u,
    p: expect.closeTo(p, 9),
    exactP: expect.closeTo(exactP, 9),
  });
});

test("the exact count gives way to the normal curve on large samples", () => {
  const values = Array.from({ length: 2000 }, (_, n) => n % 100);
  expect(mannWhitney(values, values)).toMatchObject({ p: expect.closeTo(0.5, 3), exactP: null });
});

// binomtest(18, 20).proportion_ci()
test("Clopper and Pearson's interval", () => {
  expect(clopperPearsonInterval(18, 20)).toMatchObject({
    low: expect.closeTo(0.683, 4),
    high: expect.closeTo(0.9877, 4),
  });
});

test("ten calls that agree leave the flip rate open", () => {
  expect(flipRateInterval([[10, 0]])).toEqual({ value: 0, low: 0, high: expect.closeTo(0.31, 2) });
});

test("shuffles stay within a scenario, and see a side that turns steady", () => {
  // Pooled, the sides would be alike. Of 20 × 20 deals, 2 × 2 are as far apart.
  expect(
    disagreementTest([
      [
        [3, 0],
        [0, 3],
      ],
      [
        [0, 3],
        [3, 0],
      ],
    ]),
  ).toBeCloseTo(0.01, 2);
  expect(
    disagreementTest([
      [
        [8, 0, 0],
        [30, 15, 15],
      ],
    ]),
  ).toBeLessThan(0.02);
});
