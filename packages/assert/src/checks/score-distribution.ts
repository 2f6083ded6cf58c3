import type { Interval } from "@drift/stats/interval";
import { deviationInterval, meanInterval } from "@drift/stats/moment-intervals";
import { quantileInterval } from "@drift/stats/quantile-interval";
import { AMOUNT, NUMBER, requireOptions } from "../option-rules.ts";
import { holdToLimits, LIMIT_RULES, type LimitFigures, type LimitOptions, twoSided } from "./limits.ts";
import { column, readSample, type SampleLike } from "./read-sample.ts";
import { type MeasuredReport, orThrow, type Report, runCheck } from "./report.ts";

export interface ScoreDistributionOptions extends LimitOptions {
  minMean?: number;
  /** For the tenth percentile: how bad the bad answers may be. */
  minP10?: number;
  /** For the sample standard deviation. */
  maxStdDev?: number;
}

export interface ScoreDistributionFigures extends LimitFigures<"minMean" | "minP10" | "maxStdDev"> {
  mean: number;
  p10: number;
  /** Null for one score. */
  stdDev: number | null;
  min: number;
  max: number;
}

export type ScoreDistributionReport = Report<"score_distribution", ScoreDistributionFigures>;
export type Scores = SampleLike<number | { score: number }>;

export function checkScoreDistribution(
  sample: Scores,
  options: ScoreDistributionOptions,
): ScoreDistributionReport {
  return runCheck("score_distribution", options, () => {
    requireOptions(options, { ...LIMIT_RULES, minMean: NUMBER, minP10: NUMBER, maxStdDev: AMOUNT });
    const answered = readSample(sample, options);
    const scores = column(answered.draws, "score");
    const mean = meanInterval(scores, twoSided(options)) as Interval;
    const p10 = quantileInterval(scores, 0.1, twoSided(options)) as Interval;
    const stdDev = deviationInterval(scores, twoSided(options));
    const figures = {
      minMean: { words: "the mean", estimate: mean },
      minP10: { words: "the tenth percentile", estimate: p10, tail: 0.1 },
      maxStdDev: { words: "the standard deviation", estimate: stdDev },
    };
    return {
      ...holdToLimits(figures, options, answered),
      mean: mean.value,
      p10: p10.value,
      stdDev: stdDev?.value ?? null,
      min: scores.reduce((a, b) => Math.min(a, b)),
      max: scores.reduce((a, b) => Math.max(a, b)),
    };
  });
}

/** Throws, naming every violation, unless the scores' mean, tenth percentile and spread are within their limits. */
export function assertScoreDistribution(
  sample: Scores,
  options: ScoreDistributionOptions,
): MeasuredReport<"score_distribution", ScoreDistributionFigures> {
  return orThrow(checkScoreDistribution(sample, options));
}
