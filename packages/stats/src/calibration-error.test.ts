import { expect, test } from "vitest";
import { calibrationErrors } from "./calibration-error.ts";
import { seededRandom } from "./seeded-random.ts";

const forecast = (confidence, right) => [{ confidence, right }];

test("the error weighs each bin's gap by its share of the items", () => {
  // 0.9 and 1 share a bin, with a gap of 0.95 − 0.5; the other's is 0.5 − 0.3.
  const seen = [forecast(0.9, true), forecast(1, false), forecast(0.3, true), forecast(0.3, false)];
  const errors = calibrationErrors(seen.map((before) => ({ before, after: before })));
  expect(errors.before.value).toBeCloseTo((0.45 + 0.2) / 2);
  expect(errors).toMatchObject({ p: 1, difference: { value: 0 } });
  expect(errors.difference.high).toBeGreaterThan(0);
  expect(calibrationErrors([])).toBeNull();
});

test("the intervals hold the true errors, 0 among them, and overconfidence is told from calibration", () => {
  const random = seededRandom(5);
  const found = Array.from({ length: 100 }, () => {
    const pairs = Array.from({ length: 200 }, () => {
      const chance = random() * 0.7;
      return {
        before: forecast(chance, random() < chance),
        after: forecast(chance + 0.3, random() < chance),
      };
    });
    return calibrationErrors(pairs, 200);
  });
  expect(found.filter(({ before }) => before.low === 0).length).toBeGreaterThanOrEqual(90);
  expect(found.filter(({ after }) => after.low < 0.3 && after.high > 0.3).length).toBeGreaterThanOrEqual(90);
  expect(found.filter(({ p }) => p < 0.05).length).toBeGreaterThanOrEqual(90);
});
