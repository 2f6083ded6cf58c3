import type { Interval } from "@drift/stats/interval";
import { sum } from "@drift/stats/mean";
import { meanInterval } from "@drift/stats/moment-intervals";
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

export interface CostOptions extends LimitOptions {
  maxMeanUsd?: number;
  maxTotalUsd?: number;
}

export interface CostFigures extends LimitFigures<"maxMeanUsd" | "maxTotalUsd"> {
  meanUsd: number;
  totalUsd: number;
}

export type CostReport = Report<"cost", CostFigures>;
export type Costs = SampleLike<{ costUsd: number | null }>;

export function checkCost(sample: Costs, options: CostOptions): CostReport {
  return runCheck("cost", options, () => {
    requireOptions(options, { ...LIMIT_RULES, maxMeanUsd: AMOUNT, maxTotalUsd: AMOUNT });
    const answered = readSample(sample, options);
    const costs = column(answered.draws, "costUsd");
    const mean = meanInterval(costs, twoSided(options)) as Interval;
    const figures = {
      maxMeanUsd: { words: "the mean cost in US$", estimate: { ...mean, low: Math.max(0, mean.low) } },
      maxTotalUsd: { words: "the total cost in US$", estimate: certain(sum(costs)) },
    };
    return { ...holdToLimits(figures, options, answered), meanUsd: mean.value, totalUsd: sum(costs) };
  });
}

/** Throws unless the calls' cost is known, and within its limits. */
export function assertCost(sample: Costs, options: CostOptions): MeasuredReport<"cost", CostFigures> {
  return orThrow(checkCost(sample, options));
}
