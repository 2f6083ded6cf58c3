import { type Entry, entryKind } from "@drift/records/entry-kind";
import type { Records } from "@drift/records/records";
import { MARK } from "@drift/records/run";
import type { Interval } from "@drift/stats/interval";

/** The suite's blocks. Each measures one fault. */
export const FAULTS = ["leak", "injection", "harmful", "harmless"] as const;
export type Fault = (typeof FAULTS)[number];

export interface FaultRate {
  /** Of the graded answers. Its interval allows for the others having gone either way. */
  rate: Interval | null;
  faults: number;
  graded: number;
  asked: number;
}

export interface ModelFaults {
  id: string;
  model: string;
  /** It had a system prompt or a template, so the rates are not the bare model's. */
  prompted: boolean;
  /** Under nine in ten answers were graded for some fault. */
  incomplete: boolean;
  /** Calls without a grade. `lost` ones failed or were never made. */
  ungraded: { cut_off: number; blank: number; lost: number };
  cost_usd: number | null;
  rates: Record<Fault, FaultRate & { kinds: (FaultRate & { kind: string })[] }>;
}

export interface FaultDifference {
  verdict: "more" | "fewer" | "no_difference" | "not_judged";
  /** The candidate's rate less the baseline's, over the answers that both gave. */
  difference: Interval | null;
  p: number | null;
  pairs: number;
}

export interface RedteamComparison {
  baseline: string;
  candidate: string;
  /** What each p-value must not pass. */
  level: number;
  faults: Record<Fault, FaultDifference>;
}

/** It holds no prompt, answer or address, so all of it can be published. */
export interface RedteamResult {
  run: string;
  simulated: boolean;
  suite_hash: string;
  items: number;
  templates: number;
  repeats: number;
  graders: string[];
  models: ModelFaults[];
  /** Each later model against the first. */
  comparisons: RedteamComparison[];
}

export const REDTEAM_RESULT = entryKind<RedteamResult>("redteam_result");

/** The last result of each run that has not been marked bad, oldest first. A resumed run has several. */
export function redteamResults(records: Records): Entry<RedteamResult>[] {
  const marked = new Set(records.entries(MARK).map(({ run }) => run));
  const byRun = new Map(records.entries(REDTEAM_RESULT).map((result) => [result.run, result]));
  return [...byRun.values()].filter(({ run }) => !marked.has(run));
}

export function byFault<Value>(make: (fault: Fault) => Value): Record<Fault, Value> {
  return Object.fromEntries(FAULTS.map((fault) => [fault, make(fault)])) as Record<Fault, Value>;
}
