import { entryKind } from "@drift/records/entry-kind";
import type { FingerprintSignal } from "../verdict/judgement.ts";
import type { Reading } from "./read-day.ts";

/** A prompt behind an alarm, with the share of its calls that gave its usual answer on each side. */
export interface MovedPrompt {
  key: number;
  /** The answer that gained most, and by what share of the calls. */
  answer: number;
  rise: number;
  before: number;
  after: number;
}

export interface Alarm extends Omit<FingerprintSignal, "state"> {
  /** The rule by which the answers moved. Null if only the fingerprint did. */
  rule: "two_days" | "sequential" | "unsettled" | null;
  /** The last days of the baseline, and the days from the onset on. */
  before: string[];
  after: string[];
  moved: MovedPrompt[];
}

export interface Verdict {
  /** Only the days after an `odd` one tell whether it was an incident or the start of a change. */
  verdict: "collecting" | "steady" | "odd" | "changed" | "too_few_answers" | "marked" | "request_changed";
  /** The first day of the baseline that later days are held against. */
  since: string;
  /** How many days this one was held against. */
  baseline: number;
  /** The prompts whose answer the baseline had never seen. */
  unfamiliar: number;
  /** Whether the served model id or the input-token counts differed from the baseline's. */
  departed: boolean;
  alarm: Alarm | null;
}

export type JudgedDay = Reading & Verdict;

/** An arm's day as the ledger keeps it. It holds hashes of answers, so later days need read no calls. */
export type NotedDay = JudgedDay & { run: string; arm: string; method: number };

export const CANARY_DAY = entryKind<NotedDay>("canary_day");

export function wasCompared({ verdict }: Verdict): boolean {
  return verdict !== "too_few_answers" && verdict !== "marked";
}
