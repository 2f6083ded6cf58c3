import { clopperPearsonInterval } from "@drift/stats/clopper-pearson-interval";
import type { Interval } from "@drift/stats/interval";
import { sum } from "@drift/stats/mean";
import { trialsNeeded } from "@drift/stats/trials-needed";
import { wilsonInterval } from "@drift/stats/wilson-interval";
import {
  CONFIDENCE,
  numberRule,
  type Rule,
  requireOptions,
  requireValue,
  wholeNumber,
} from "../option-rules.ts";
import { column, readSample, type SampleLike } from "./read-sample.ts";
import {
  CHECK_RULES,
  type CheckOptions,
  type Finding,
  figure,
  level,
  type MeasuredReport,
  orThrow,
  type Report,
  runCheck,
} from "./report.ts";

const METHODS = {
  wilson: { name: "Wilson", interval: wilsonInterval },
  "clopper-pearson": { name: "Clopper-Pearson", interval: clopperPearsonInterval },
};

export interface PassRateOptions extends CheckOptions {
  /** The true pass rate must be shown to be at least this. */
  minRate: number;
  /** Of the one-sided bounds. By default 0.95. */
  confidence?: number;
  /** By default `wilson`. */
  method?: "wilson" | "clopper-pearson";
}

export interface PassRateFigures {
  successes: number;
  rate: number;
  /** One-sided bounds on the true rate. */
  lowerBound: number;
  upperBound: number;
  /** Two-sided, at the same confidence. */
  interval: Interval;
  minRate: number;
  confidence: number;
  method: "wilson" | "clopper-pearson";
}

export type PassRateReport = Report<"pass_rate", PassRateFigures>;
export type Outcomes = SampleLike<boolean | { passed: boolean }> | { successes: number; n: number };

export const PASS_RATE_RULES = {
  ...CHECK_RULES,
  minRate: numberRule(
    "a fraction under 1, such as 0.9: no sample can show more",
    (rate) => rate >= 0 && rate < 1,
  ),
  confidence: CONFIDENCE,
  method: ['"wilson" or "clopper-pearson"', (method) => Object.hasOwn(METHODS, String(method))] as Rule,
};

export function checkPassRate(outcomes: Outcomes, options: PassRateOptions): PassRateReport {
  return runCheck("pass_rate", options, (): Finding & PassRateFigures => {
    requireOptions(options, PASS_RATE_RULES, ["minRate"]);
    const { minRate, confidence = 0.95, method = "wilson" } = options;
    const { successes, n, outages } = count(outcomes, options);
    const { name, interval } = METHODS[method];
    const { value: rate, low, high } = interval(successes, n, 2 * confidence - 1) as Interval;
    const verdict = low >= minRate ? "passed" : high < minRate ? "missed" : "too_few";
    const needed =
      verdict === "too_few" ? trialsNeeded(rate, minRate, confidence, method !== "wilson") : null;
    const sentences = [
      `${successes} of ${n} passed (${figure(rate)}), and minRate is ${minRate}.`,
      `The true rate is at least ${low.toFixed(4)} and at most ${high.toFixed(4)} (one-sided ${level(confidence)} ${name} bounds).`,
      ...(verdict === "too_few"
        ? [
            advice(rate, minRate, needed, (bar) =>
              trialsNeeded(bar, minRate, confidence, method !== "wilson"),
            ),
          ]
        : []),
    ];
    return {
      verdict,
      message: sentences.join(" "),
      n,
      outages,
      needed,
      successes,
      rate,
      lowerBound: low,
      upperBound: high,
      interval: interval(successes, n, confidence) as Interval,
      minRate,
      confidence,
      method,
    };
  });
}

/** Throws unless the lower bound on the true pass rate reaches `minRate`. */
export function assertPassRate(
  outcomes: Outcomes,
  options: PassRateOptions,
): MeasuredReport<"pass_rate", PassRateFigures> {
  return orThrow(checkPassRate(outcomes, options));
}

function count(
  outcomes: Outcomes,
  options: CheckOptions,
): Pick<Finding, "n" | "outages"> & { successes: number } {
  if (Object(outcomes).successes === undefined || "draws" in outcomes) {
    const { draws, outages } = readSample(outcomes as SampleLike<unknown>, options);
    return { successes: sum(column(draws, "passed")), n: draws.length, outages: outages.length };
  }
  const { successes, n } = outcomes as { successes: number; n: number };
  requireValue("n", n, wholeNumber(1, 1e9));
  requireValue("successes", successes, wholeNumber(0, n));
  return { successes, n, outages: 0 };
}

function advice(
  rate: number,
  minRate: number,
  needed: number | null,
  neededAt: (rate: number) => number | null,
): string {
  if (needed !== null) {
    return `At this rate, ${needed} samples would ${rate > minRate ? "pass" : "show a miss"} four times in five.`;
  }
  const better = (1 + minRate) / 2;
  const size = neededAt(better);
  const hope =
    size === null
      ? ""
      : ` At a true rate of ${figure(better)}, ${size} samples would pass four times in five.`;
  return `A rate this close to the bar cannot be told from it by any sample.${hope}`;
}
