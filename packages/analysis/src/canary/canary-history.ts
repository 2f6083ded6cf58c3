import type { Records } from "@drift/records/records";
import { type JudgedDay, wasCompared } from "./judged-day.ts";
import { notedDays } from "./noted-days.ts";

/**
 * `unusual`: the latest day stood apart, and the next will tell whether it was an `incident` or the start of
 * a change. `changed`: a day from a change's onset to its alarm. `request_changed`: the answers moved, but
 * so did our own request.
 */
export type CanaryState =
  | "collecting_baseline"
  | "steady"
  | "unusual"
  | "incident"
  | "changed"
  | "too_few_answers"
  | "marked"
  | "request_changed";

/** An arm's day. It holds no prompt and no answer. */
export interface CanaryRow {
  day: string;
  state: CanaryState;
  /** Prompts asked, those answered, and those whose answer the baseline had never seen. */
  prompts: number;
  answered: number;
  unfamiliar: number;
  /** How many days it was held against. */
  baseline_days: number;
  served_models: string[];
  /** Whether those, or the input-token counts, differed from the baseline's. */
  fingerprint_moved: boolean;
  calls: number;
  cost_usd: number | null;
  simulated: boolean;
  imported: boolean;
}

/** A row for each day that the arm was asked, oldest first: all of them, or those from a day on. */
export function canaryHistory(records: Records, arm: string, from?: string): CanaryRow[] {
  return canaryRows(notedDays(records, { arm, from }).get(arm) ?? []);
}

export function canaryRows(days: readonly JudgedDay[]): CanaryRow[] {
  const changed = new Set(days.flatMap(({ alarm }) => alarm?.after ?? []));
  const lastOrdinary = days.findLast((day) => wasCompared(day) && day.verdict !== "odd")?.day ?? "";
  const stateOf = ({ day, verdict }: JudgedDay): CanaryState => {
    if (changed.has(day)) return "changed";
    if (verdict === "odd") return day > lastOrdinary ? "unusual" : "incident";
    return verdict === "collecting" ? "collecting_baseline" : verdict;
  };
  return days.map((each) => ({
    day: each.day,
    state: stateOf(each),
    prompts: each.asked,
    answered: each.prompts.length,
    unfamiliar: each.unfamiliar,
    baseline_days: each.baseline,
    served_models: each.served_models,
    fingerprint_moved: each.departed,
    calls: each.calls,
    cost_usd: each.cost_usd,
    simulated: each.simulated,
    imported: each.imported,
  }));
}
