import type { GateSettings } from "@drift/project/gate-section";
import { entryKind } from "@drift/records/entry-kind";
import type { Interval } from "@drift/stats/interval";
import type { Doubt } from "../compare/comparison.ts";

export type Outcome = "pass" | "block" | "inconclusive";

/** As fractions. */
export interface GateLimits {
  margin: number;
  cost_rise: number;
  latency_rise: number;
}

export function toLimits(settings: GateSettings): GateLimits {
  return {
    margin: settings.margin_points / 100,
    cost_rise: settings.cost_rise_percent / 100,
    latency_rise: settings.latency_rise_percent / 100,
  };
}

/** What one side came to. It holds no prompt and no answer. */
export interface GateSide {
  /** Null for outcomes that name no model. */
  model: string | null;
  /** Of the system prompt, template and parameters. Null for outcomes. */
  prompt_hash: string | null;
  calls: number;
  /** Answers that count, among them those that were cut off, which are wrong. */
  graded: number;
  cut_off: number;
  /** Calls that failed, got no verdict or are missing. They are neither right nor wrong. */
  lost: number;
  accuracy: Interval | null;
  cost_usd: number | null;
  tokens: { input: number; output: number } | null;
  latency_ms: { median: number; p95: number } | null;
}

/** Cost a call, or median latency, over the items that both sides answered. */
export interface Rise {
  baseline: number;
  candidate: number;
  blocks: boolean;
}

export interface GateBlock {
  name: string;
  items: number;
  difference: Interval;
  /** `too_small` does not vote. */
  vote: "pass" | "block" | "too_small";
}

/** What the answers alone decide. Differences are the candidate less the baseline. */
export interface Ruling {
  decision: Outcome;
  limits: GateLimits;
  /** That both sides answered. */
  items: number;
  difference: Interval | null;
  /** What the difference decides by itself. */
  accuracy: Outcome;
  /** The items that would decide it, if the sides went on differing as they did. Null if it is decided, or none would. */
  items_to_settle: number | null;
  /** The mean squared difference an item. With one answer a side, the share of items that differ. */
  noise: number | null;
  blocks: GateBlock[];
  cost: Rise | null;
  latency: Rise | null;
  /** Each keeps the gate from passing. */
  doubts: Doubt[];
  baseline: GateSide;
  candidate: GateSide;
  /** The ids of the first items that got worse. */
  regressed: string[];
}

export interface Decision extends Ruling {
  /** The trial that holds the answers, or for outcomes a name made of the file's hash. */
  run: string;
  arm: string | null;
  suite_hash: string;
  repeats: number;
  /** The commit that the baseline and the gate's own settings came from. */
  base: string | null;
  simulated: boolean;
  imported: boolean;
  notes: string[];
}

export const GATE_DECISION = entryKind<Decision>("gate_decision");
