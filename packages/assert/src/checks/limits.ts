import { InputError } from "@drift/input/input-error";
import type { Interval } from "@drift/stats/interval";
import { CONFIDENCE, FLAG } from "../option-rules.ts";
import type { Answered } from "./read-sample.ts";
import { CHECK_RULES, type CheckOptions, type Finding, figure, level } from "./report.ts";

export interface LimitOptions extends CheckOptions {
  /** Holds each figure's one-sided bound to its limit, in place of the figure itself. */
  strict?: boolean;
  /** Of the one-sided bounds. By default 0.95. */
  confidence?: number;
}

export const LIMIT_RULES = { ...CHECK_RULES, strict: FLAG, confidence: CONFIDENCE };

/** One limit, and how the sample stands against it. */
export interface LimitResult<Name extends string = string> {
  name: Name;
  limit: number;
  verdict: Finding["verdict"];
  value: number | null;
  /** One-sided bounds. Null where the sample is too small to give one. */
  lowerBound: number | null;
  upperBound: number | null;
}

export interface LimitFigures<Name extends string> {
  /** Every limit that was set. */
  limits: LimitResult<Name>[];
  /** Those that did not pass. */
  violations: LimitResult<Name>[];
}

/** The figure that an option limits: from below if the option's name starts with `min`, or else from above. */
export interface Limited {
  words: string;
  estimate: Interval | null;
  /** The share of values beyond it, if it is a percentile. */
  tail?: number;
}

/** A figure of the sample itself, such as its total, about which there is no doubt. */
export function certain(value: number): Interval {
  return { value, low: value, high: value };
}

/** The two-sided confidence whose ends are one-sided bounds at the options' confidence. */
export function twoSided({ confidence = 0.95 }: LimitOptions): number {
  return 2 * confidence - 1;
}

/** Holds every figure to its limit, so that one failure shows all that is wrong. */
export function holdToLimits<Name extends string>(
  figures: Record<Name, Limited>,
  options: LimitOptions & Partial<Record<NoInfer<Name>, number>>,
  { draws, outages }: Answered,
): Finding & LimitFigures<Name> {
  const names = Object.keys(figures) as Name[];
  const n = draws.length;
  const judged = names.flatMap((name) => {
    const limit: number | undefined = options[name];
    return limit === undefined ? [] : judge(name, limit, figures[name], n, options);
  });
  if (judged.length === 0) throw new InputError(`Set at least one of ${names.join(", ")}.`);

  const limits = judged.map(({ result }) => result);
  const violations = limits.filter(({ verdict }) => verdict !== "passed");
  const missed = violations.some(({ verdict }) => verdict === "missed");
  const verdict = missed ? "missed" : violations.length > 0 ? "too_few" : "passed";
  const sizes = judged.flatMap(({ needed }) => needed ?? []);
  const needed = verdict === "too_few" && sizes.length > 0 ? Math.max(...sizes) : null;
  const shown = judged.filter(({ result }) => verdict === "passed" || result.verdict !== "passed");
  const sentences = [
    `Of ${n} samples, with one-sided ${level(options.confidence ?? 0.95)} bounds:`,
    `${shown.map(({ words }) => words).join("; ")}.`,
    ...(needed === null ? [] : [`About ${needed} samples like these would settle it.`]),
  ];
  return { verdict, message: sentences.join(" "), n, outages: outages.length, needed, limits, violations };
}

function judge<Name extends string>(
  name: Name,
  limit: number,
  { words, estimate, tail }: Limited,
  n: number,
  { strict = false, confidence = 0.95 }: LimitOptions,
): { result: LimitResult<Name>; words: string; needed: number | null } {
  if (estimate === null) {
    const result = {
      name,
      limit,
      verdict: "too_few",
      value: null,
      lowerBound: null,
      upperBound: null,
    } as const;
    return { result, words: `${words} needs two samples`, needed: 2 };
  }
  const { value, low, high } = estimate;
  const isFloor = name.startsWith("min");
  // Sums of decimals are a little off, and 0.1 + 0.2 is within a limit of 0.3.
  const slack = Math.abs(limit) * 1e-12;
  const within = (each: number): boolean => (isFloor ? each >= limit - slack : each <= limit + slack);
  const [worst, best] = isFloor ? [low, high] : [high, low];
  const verdict = within(strict ? worst : value) ? "passed" : within(best) ? "too_few" : "missed";
  const [lowerBound = null, upperBound = null] = [low, high].map((end) =>
    Number.isFinite(end) ? end : null,
  );

  const reach = Math.abs((within(value) ? worst : best) - value);
  // A bound closes in with the root of the sample's size. A percentile has none until a value may lie beyond it.
  const size = Number.isFinite(reach)
    ? n * (reach / (value - limit)) ** 2
    : Math.log(1 - confidence) / Math.log(1 - (tail ?? 0.5));
  const ends = [lowerBound, upperBound].map((end) => (end === null ? "unbounded" : figure(end)));
  const range = low === high ? "" : ` (${ends.join(" to ")})`;
  const relation = within(value) ? "against" : isFloor ? "under" : "over";
  return {
    result: { name, limit, verdict, value, lowerBound, upperBound },
    words: `${words} is ${figure(value)}${range}, ${relation} ${name} ${limit}`,
    needed: verdict === "too_few" && size < 1e6 ? Math.max(n + 1, Math.ceil(size)) : null,
  };
}
