import { expect, test } from "vitest";
import { riseEvidence } from "./rise-evidence.ts";

// scipy.stats.chi2_contingency(table, correction=False, lambda_="log-likelihood").statistic / 2
test("it is half the G statistic of a rise, and 0 for a fall", () => {
  expect(riseEvidence(0, 14, 2, 2)).toBeCloseTo(6.028323, 5);
  expect(riseEvidence(3, 56, 4, 7)).toBeCloseTo(5.497679, 5);
  expect(riseEvidence(4, 7, 3, 56)).toBe(0);
});
