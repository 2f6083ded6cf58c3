import { InputError } from "@drift/input/input-error";
import { logChoose } from "@drift/stats/log-gamma";
import { type MannWhitney, mannWhitney } from "@drift/stats/mann-whitney";
import { sum } from "@drift/stats/mean";
import { quantile } from "@drift/stats/quantile";
import { type Baseline, type Comparable, loadBaseline, type Scored, scoredOf } from "../baseline.ts";
import { numberRule, requireOptions } from "../option-rules.ts";
import { readSample } from "./read-sample.ts";
import {
  CHECK_RULES,
  type CheckOptions,
  type Finding,
  figure,
  type MeasuredReport,
  orThrow,
  type Report,
  runCheck,
} from "./report.ts";

export interface RegressionOptions extends CheckOptions {
  /** How often an unchanged system may fail. By default 0.05. */
  alpha?: number;
}

interface Side {
  n: number;
  mean: number;
  median: number;
}

export interface RegressionFigures extends MannWhitney {
  alpha: number;
  /** The chance that a new score beats one of the baseline's, with ties as halves. 0.5 is no change. */
  superiority: number;
  current: Side;
  baseline: Side;
}

export type RegressionReport = Report<"no_regression", RegressionFigures>;
/** A baseline's file, a loaded baseline, or another sample. */
export type BaselineSource = string | URL | Baseline | Comparable;

const ALPHA = numberRule("from 0.000001 to 0.5, such as 0.05", (alpha) => alpha >= 1e-6 && alpha <= 0.5);

export function checkNoRegression(
  sample: Comparable,
  baseline: BaselineSource,
  options: RegressionOptions = {},
): RegressionReport {
  return runCheck("no_regression", options, (): Finding & RegressionFigures => {
    requireOptions(options, { ...CHECK_RULES, alpha: ALPHA });
    const { alpha = 0.05 } = options;
    const answered = readSample(sample, options);
    const [now, then] = [scoredOf(answered), readBaseline(baseline, options)];
    requireComparable(now, then);
    const [current, before] = [sideOf(now), sideOf(then)];
    const { u, p, exactP } = mannWhitney(then.scores, now.scores) as MannWhitney;
    const isBlind = !canDetect(current.n, before.n, alpha);
    const needed = isBlind ? fewestThatDetect(alpha) : null;
    const sentences = [
      `The ${now.kind} have a mean of ${figure(current.mean)} and a median of ${figure(current.median)} (n = ${current.n});`,
      `the baseline's have ${figure(before.mean)} and ${figure(before.median)} (n = ${before.n}).`,
      `Mann-Whitney's U is ${u}, and the ${exactP === null ? "" : "exact "}one-sided p is ${figure(exactP ?? p)} against alpha ${alpha}.`,
      ...(isBlind ? [`No drop could show in so few: it takes at least ${needed} on each side.`] : []),
    ];
    return {
      verdict: isBlind ? "too_few" : (exactP ?? p) < alpha ? "missed" : "passed",
      message: sentences.join(" "),
      n: current.n,
      outages: answered.outages.length,
      needed,
      u,
      p,
      exactP,
      alpha,
      superiority: u / (current.n * before.n),
      current,
      baseline: before,
    };
  });
}

/** Throws if the scores are lower than the baseline's beyond chance, or too few for any drop to show. */
export function assertNoRegression(
  sample: Comparable,
  baseline: BaselineSource,
  options: RegressionOptions = {},
): MeasuredReport<"no_regression", RegressionFigures> {
  return orThrow(checkNoRegression(sample, baseline, options));
}

function readBaseline(source: BaselineSource, options: CheckOptions): Scored {
  if (typeof source === "string" || source instanceof URL) return loadBaseline(source);
  return "sha256" in Object(source)
    ? (source as Baseline)
    : scoredOf(readSample(source as Comparable, options));
}

function requireComparable(now: Scored, then: Scored): void {
  if (now.kind !== then.kind) {
    throw new InputError(
      `The sample has ${now.kind} and the baseline has ${then.kind}. Save a new baseline.`,
    );
  }
  if (now.judge !== null && then.judge !== null && now.judge !== then.judge) {
    throw new InputError(
      `The baseline was scored by ${then.judge} and the sample by ${now.judge}. Go back to that judge, or save a new baseline.`,
    );
  }
}

function sideOf({ scores }: Scored): Side {
  return { n: scores.length, mean: sum(scores) / scores.length, median: quantile(scores, 0.5) as number };
}

/** Whether the worst of all orderings is rarer than `alpha`. */
function canDetect(m: number, n: number, alpha: number): boolean {
  return logChoose(m + n, m) > -Math.log(alpha) + 1e-9;
}

function fewestThatDetect(alpha: number): number {
  let n = 1;
  while (!canDetect(n, n, alpha)) n++;
  return n;
}
