import type { FailureCause } from "@drift/providers/provider";
import type { Interval } from "@drift/stats/interval";

export interface CompareOptions {
  /** The level of the tests: 0.05 by default. Intervals are at 95% whatever it is. */
  alpha?: number | undefined;
  /** The difference, as a fraction, to count the needed items for: 0.05 by default. */
  effect?: number | undefined;
  /** The start of the tags that make subgroups. By default the blocks do. */
  subgroup?: string | undefined;
  /** Scales every cost that is shown. The record keeps the list price. */
  priceMultiplier?: number | undefined;
  /** False leaves prompts and answers out. */
  text?: boolean | undefined;
}

export const DEFAULT_ALPHA = 0.05;
export const DEFAULT_EFFECT = 0.05;

export type Verdict = "regressed" | "improved" | "no_difference" | "inconclusive";

/** Why a comparison is inconclusive. */
export type Doubt =
  | { kind: "marked"; arm: string; reason: string }
  | { kind: "unfinished"; arm: string }
  | { kind: "ungraded"; arm: string; graded: number; calls: number }
  | { kind: "few_items"; compared: number; expected: number }
  | { kind: "uneven_losses"; p: number };

/** One arm's answers, whatever they are compared with. */
export interface Side {
  run: string;
  arm: string;
  /** Null for imported answers. */
  model: string | null;
  served_models: string[];
  simulated: boolean;
  imported: boolean;
  repeats: number;
  calls: number;
  graded: number;
  cut_off: number;
  /** Answers on which a judge or scorer gave no verdict. */
  unjudged: number;
  failed: number;
  failures: { cause: FailureCause | "unknown"; calls: number }[];
  /** Why it stopped short, if it did. */
  stopped: string | null;
  /** Answers that the cache served, and the runs that they came from. */
  cached: { calls: number; runs: string[] };
  /** Over the items that it has graded answers to. */
  score: Interval | null;
  /** Of its graded answers, the share that passed. It differs from `score` where there is partial credit. */
  passed: Interval | null;
  spend_usd: number | null;
  /** What its answers cost, cached ones included, over those that passed. */
  usd_per_correct: number | null;
  tokens: { input: number; output: number } | null;
  latency_ms: { median: number; p95: number } | null;
}

export interface Effect {
  kind: "cohens_h" | "hedges_g";
  value: number;
  size: "negligible" | "small" | "medium" | "large";
}

/** A paired test over items. Differences are the candidate less the baseline. */
export interface Contrast {
  /** The independent units: variants of one item count once, as its repeats do. */
  items: number;
  baseline: Interval;
  candidate: Interval;
  difference: Interval;
  /** The difference as a share of the baseline's score. */
  relative: number | null;
  test: "mcnemar_exact" | "sign_flip_exact" | "paired_t";
  p: number;
  effect: Effect | null;
  /** Cohen's g: of the items that moved, the share that improved, less a half. */
  cohens_g: number | null;
  regressed: number;
  improved: number;
  /** The difference that would have been found four times in five. Null if none would. */
  detectable: number | null;
  needed: { effect: number; items: number };
}

export interface Subgroup extends Contrast {
  name: string;
  /** Benjamini-Hochberg, over the subgroups. */
  q: number;
}

/** In US$ a thousand answers. The three parts add up to `difference`. */
export interface CostSplit {
  baseline: number;
  candidate: number;
  difference: number;
  tokenizer: number;
  verbosity: number;
  price: number;
  /** The candidate's tokens for one of the baseline's, on the same text. */
  tokenizer_ratio: number;
}

export interface MovedCase {
  id: string;
  block: string | null;
  /** Null where the text is sealed, unknown or left out. */
  input: string | null;
  expected: string | null;
  baseline: { score: number; answer: string | null };
  candidate: { score: number; answer: string | null };
}

/** What `drift compare --json` prints. Rates are fractions, and what is unknown is null. */
export interface Comparison {
  verdict: Verdict;
  doubts: Doubt[];
  suite: string;
  alpha: number;
  price_multiplier: number;
  baseline: Side;
  candidate: Side;
  /** What else than the model differs between the sides. */
  settings_differ: ("system" | "template" | "max_tokens" | "params")[];
  /** How the answers were asked for and scored, where that is not plain. */
  disclosures: string[];
  /** Items that only one side has, or that it asks or grades differently. */
  unpaired: { baseline: number; candidate: number };
  score: Contrast | null;
  subgroups: Subgroup[];
  /** The same test on the share of answers that decline. Null if none does. */
  refusals: Contrast | null;
  usd_per_correct_difference: Interval | null;
  cost_split: CostSplit | null;
  /** Those that moved furthest come first. */
  regressed_cases: MovedCase[];
  improved_cases: MovedCase[];
}
