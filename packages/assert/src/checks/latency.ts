import type { Interval } from "@drift/stats/interval";
import { meanInterval } from "@drift/stats/moment-intervals";
import { quantileInterval } from "@drift/stats/quantile-interval";
import { AMOUNT, requireOptions } from "../option-rules.ts";
import {
  certain,
  holdToLimits,
  LIMIT_RULES,
  type LimitFigures,
  type LimitOptions,
  twoSided,
} from "./limits.ts";
import { column, readSample, type SampleLike } from "./read-sample.ts";
import { type MeasuredReport, orThrow, type Report, runCheck } from "./report.ts";

export interface LatencyOptions extends LimitOptions {
  maxMeanMs?: number;
  maxP50Ms?: number;
  maxP95Ms?: number;
  /** For the slowest call. */
  maxMs?: number;
}

export interface LatencyFigures extends LimitFigures<"maxMeanMs" | "maxP50Ms" | "maxP95Ms" | "maxMs"> {
  meanMs: number;
  p50Ms: number;
  p95Ms: number;
  slowestMs: number;
}

export type LatencyReport = Report<"latency", LatencyFigures>;
export type Latencies = SampleLike<{ latencyMs: number }>;

export function checkLatency(sample: Latencies, options: LatencyOptions): LatencyReport {
  return runCheck("latency", options, () => {
    requireOptions(options, {
      ...LIMIT_RULES,
      maxMeanMs: AMOUNT,
      maxP50Ms: AMOUNT,
      maxP95Ms: AMOUNT,
      maxMs: AMOUNT,
    });
    const { draws, outages } = readSample(sample, options);
    // A call that timed out took at least that long. Leaving it out would hide the slowest calls.
    const timedOut = new Set(
      outages.filter((draw) => draw.latencyMs !== null && /timeout/i.test(Object(Object(draw).error).name)),
    );
    const answered = {
      draws: [...draws, ...timedOut],
      outages: outages.filter((draw) => !timedOut.has(draw)),
    };
    const times = column(answered.draws, "latencyMs");
    const mean = meanInterval(times, twoSided(options)) as Interval;
    const p50 = quantileInterval(times, 0.5, twoSided(options)) as Interval;
    const p95 = quantileInterval(times, 0.95, twoSided(options)) as Interval;
    const slowestMs = times.reduce((a, b) => Math.max(a, b));
    const figures = {
      maxMeanMs: { words: "the mean in ms", estimate: { ...mean, low: Math.max(0, mean.low) } },
      maxP50Ms: { words: "the median in ms", estimate: p50, tail: 0.5 },
      maxP95Ms: { words: "the 95th percentile in ms", estimate: p95, tail: 0.05 },
      maxMs: { words: "the slowest in ms", estimate: certain(slowestMs) },
    };
    const finding = holdToLimits(figures, options, answered);
    return { ...finding, meanMs: mean.value, p50Ms: p50.value, p95Ms: p95.value, slowestMs };
  });
}

/** Throws unless the calls' times are within their limits. */
export function assertLatency(
  sample: Latencies,
  options: LatencyOptions,
): MeasuredReport<"latency", LatencyFigures> {
  return orThrow(checkLatency(sample, options));
}
