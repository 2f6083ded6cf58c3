import { InputError } from "@drift/input/input-error";
import { type FlipVerdict, flipVerdict } from "@drift/probes/stability/flip-verdict";
import type { ScenarioStability } from "@drift/probes/stability/scenario-stability";
import { isIncomplete, type Stability, scenariosOf } from "@drift/probes/stability/summarise-stability";
import { CONFIDENCE, numberRule, requireOptions } from "../option-rules.ts";
import {
  CHECK_RULES,
  type CheckOptions,
  type Finding,
  figure,
  level,
  type MeasuredReport,
  Outage,
  orThrow,
  type Report,
  runCheck,
} from "./report.ts";

export interface StableOptions extends CheckOptions {
  /** The true flip rate must be shown to be at most this. */
  maxFlipRate: number;
  /** Of the one-sided bounds. By default 0.95. */
  confidence?: number;
}

export interface StableFigures extends Pick<FlipVerdict, "flipRate" | "lowerBound" | "upperBound"> {
  maxFlipRate: number;
  confidence: number;
}

export type StableReport = Report<"stable", StableFigures>;

const FLIP_RATE = numberRule("a fraction between 0 and 1, such as 0.1", (rate) => rate > 0 && rate < 1);

export function checkStable(result: Stability | ScenarioStability, options: StableOptions): StableReport {
  return runCheck("stable", options, (): Finding & StableFigures => {
    requireOptions(options, { ...CHECK_RULES, maxFlipRate: FLIP_RATE, confidence: CONFIDENCE }, [
      "maxFlipRate",
    ]);
    if (!("flipRate" in Object(result))) {
      throw new InputError("Give the result of measureStability, awaited, or of stabilityOf.");
    }
    const { maxFlipRate, confidence = 0.95 } = options;
    const { n, invalid, outages } = result;
    const found = flipVerdict(scenariosOf(result), maxFlipRate, confidence);
    if (found === null || isIncomplete(result, options.maxOutageRate)) {
      if (invalid + outages === 0) throw new InputError("A flip rate takes at least two decisions.");
      throw new Outage(
        `Of ${n + invalid + outages} calls, ${outages} gave no answer and ${invalid} chose none of the actions. Nothing was judged.`,
        { cause: Object(result).cause },
      );
    }
    const sentences = [
      `The flip rate of ${n} decisions is ${figure(found.flipRate)}, and maxFlipRate is ${maxFlipRate}.`,
      `The true rate is at least ${found.lowerBound.toFixed(4)} and at most ${found.upperBound.toFixed(4)} (one-sided ${level(confidence)} bounds).`,
      ...(found.needed === null ? [] : [`About ${found.needed} repeats like these would settle it.`]),
    ];
    return { ...found, message: sentences.join(" "), n, outages: outages + invalid, maxFlipRate, confidence };
  });
}

/** Throws unless the upper bound on the true flip rate is within `maxFlipRate`. */
export function assertStable(
  result: Stability | ScenarioStability,
  options: StableOptions,
): MeasuredReport<"stable", StableFigures> {
  return orThrow(checkStable(result, options));
}
