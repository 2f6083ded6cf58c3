import { expect, test } from "vitest";
import { type CostOptions, checkCost } from "./checks/cost.ts";
import { checkLatency, type LatencyOptions } from "./checks/latency.ts";
import { type BaselineSource, checkNoRegression, type RegressionOptions } from "./checks/no-regression.ts";
import { checkPassRate, type PassRateOptions } from "./checks/pass-rate.ts";
import type { Report } from "./checks/report.ts";
import { checkScoreDistribution, type ScoreDistributionOptions } from "./checks/score-distribution.ts";
import { checkStable, type StableOptions } from "./checks/stable.ts";
import { type RepeatOptions, repeat } from "./repeat.ts";
import type { CallContext } from "./sample.ts";

declare module "vitest" {
  interface Matchers<R extends void | Promise<void> = void | Promise<void>, T = unknown> {
    toMeetPassRate(options: PassRateOptions): R;
    toMeetScoreDistribution(options: ScoreDistributionOptions): R;
    toShowNoRegression(baseline: BaselineSource, options?: RegressionOptions): R;
    toMeetCost(options: CostOptions): R;
    toMeetLatency(options: LatencyOptions): R;
    toBeStable(options: StableOptions): R;
  }
}

/** With `.not`, only a miss that was shown passes: an outage or too few samples fail both ways. */
function matcher<Received, Rest extends unknown[]>(check: (received: Received, ...rest: Rest) => Report) {
  return function (this: { isNot: boolean }, received: Received, ...rest: Rest) {
    const { verdict, passed, message, cause } = check(received, ...rest);
    return {
      pass: this.isNot ? verdict !== "missed" : passed,
      message: () => (cause === undefined ? message : `${message}\nCaused by: ${cause}`),
    };
  };
}

expect.extend({
  toMeetPassRate: matcher(checkPassRate),
  toMeetScoreDistribution: matcher(checkScoreDistribution),
  toShowNoRegression: matcher(checkNoRegression),
  toMeetCost: matcher(checkCost),
  toMeetLatency: matcher(checkLatency),
  toBeStable: matcher(checkStable),
});

const RUN_TIMEOUT_MS = 60_000;

/** A test that is run many times, and passes on its pass rate. Each run has `timeoutMs`, by default a minute. */
export function repeatTest(
  name: string,
  options: RepeatOptions,
  body: (context: CallContext) => unknown,
): void {
  // Every run has its own limit, so the test as a whole needs none.
  test(name, { timeout: 0 }, async () => {
    await repeat(body, { timeoutMs: RUN_TIMEOUT_MS, ...options });
  });
}
