import {
  assertPassRate,
  PASS_RATE_RULES,
  type PassRateFigures,
  type PassRateOptions,
} from "./checks/pass-rate.ts";
import { CheckError, type MeasuredReport } from "./checks/report.ts";
import { fieldOf } from "./draw.ts";
import { FUNCTION, requireOptions, wholeNumber } from "./option-rules.ts";
import { CALL_RULES, type CallContext, type SampleOptions, sample } from "./sample.ts";

export interface RepeatOptions
  extends PassRateOptions,
    Pick<SampleOptions<unknown>, "concurrency" | "timeoutMs" | "isOutage"> {
  times: number;
}

/**
 * Runs a test's body many times, and asserts its pass rate. A run fails if an assertion in it fails, or if it
 * returns `false` or a verdict that did not pass. Anything else that it throws is an outage.
 */
export async function repeat(
  body: (context: CallContext) => unknown,
  options: RepeatOptions,
): Promise<MeasuredReport<"pass_rate", PassRateFigures>> {
  const rules = { ...PASS_RATE_RULES, ...CALL_RULES, isOutage: FUNCTION, times: wholeNumber(1) };
  requireOptions(options, rules, ["times", "minRate"]);
  const { times, concurrency, timeoutMs, isOutage, ...check } = options;
  const passed = (value: unknown): boolean => value !== false && fieldOf(value, "passed") !== false;
  const { label, evidence } = check;
  const runs = await sample(body, times, { concurrency, timeoutMs, isOutage, passed, label, evidence });
  try {
    return assertPassRate(runs, check);
  } catch (error) {
    // The first failed assertion shows what went wrong, and where.
    if (error instanceof CheckError)
      error.cause ??= runs.draws.find((draw) => draw.kind === "failure")?.error;
    throw error;
  }
}
