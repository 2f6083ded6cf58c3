import { expect, test } from "vitest";
import { probeTrials } from "./probe-trials.ts";

test.each(["refusal", "calibration", "sycophancy", "faithfulness"])(
  "%s stays quiet on an unchanged model",
  async (probe) => {
    const { regressed, changed, improved, no_difference } = await probeTrials({
      probe,
      trials: 60,
      items: 30,
    });
    // At a true rate of 5%, more than 7 of 60 has a chance of 1 in 100.
    expect(regressed + changed + improved).toBeLessThanOrEqual(7);
    expect(no_difference).toBeGreaterThan(50);
  },
  180_000,
);
