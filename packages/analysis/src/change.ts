import type { Role } from "@drift/records/run";
import type { Interval } from "@drift/stats/interval";
import type { Direction, FingerprintSignal, MovedItem, RunPart, SignalName } from "./verdict/judgement.ts";

/** A sitting of a run, or a day of the canary, whose `run` is the day and whose `sitting` is null. */
export interface Moment {
  run: string;
  sitting: number | null;
  /** In ISO form. Null for answers imported without times. */
  at: string | null;
}

/** What one run, or one day of the canary, found in one arm. It holds no prompt and no answer. */
export interface Finding {
  source: "run" | "canary";
  arm: string;
  /** The run's id, or the canary's day. */
  run: string;
  role: Role | null;
  model: string | null;
  /** The version of the method that found it. */
  method: number;
  signals: SignalName[];
  direction: Direction;
  /**
   * What `size` is. `accuracy`: the change in the share of right answers. `answers`, `wording`: the share
   * of answers that are new, or open with new words. `outcomes`: the share of items that went from right
   * to wrong or back. Both are null when only the fingerprint moved.
   */
  measure: "accuracy" | "answers" | "wording" | "outcomes" | null;
  size: Interval | null;
  served_model: FingerprintSignal["servedModel"];
  input_tokens: FingerprintSignal["inputTokens"];
  /** The change came after `last_before`, and shows from `onset` on. */
  last_before: Moment;
  onset: Moment;
  /** It crept in, and only the look back found it. */
  gradual: boolean;
  /** False while one day is all that shows it. */
  confirmed: boolean;
  /** How many items are behind it, and those that moved furthest. */
  moved: number;
  items: MovedItem[];
  /** The blocks where it shows, with their change in accuracy where that is beyond chance by itself. */
  blocks: { block: string; moved: number; shift: Interval | null }[];
  /** The sittings on each side, by their ids in the record: a canary's begin with `canary:`. */
  before: RunPart[];
  after: RunPart[];
  simulated: boolean;
  imported: boolean;
}

export interface Withdrawal {
  /** `not_repeated`: a later run looked as before. `recomputed`: the record changed, and no longer shows it. */
  cause: "not_repeated" | "marked" | "recomputed";
  /** The run that was marked, judged again or looked as before. */
  run: string;
  /** The reason given with a mark. */
  note: string | null;
}

export interface ChangeEvent {
  /** `found` comes first, and once. `restored` undoes `withdrawn`. */
  event: "found" | "evidence" | "confirmed" | "withdrawn" | "restored";
  run: string;
  at: string;
}

/**
 * A dated finding that an arm moved, as it stands. Its figures are those of its first finding, while
 * `signals`, `direction` and `confirmed` take the later evidence into account.
 */
export interface Change extends Finding {
  /** Never changes. Safe in a URL and a file name. */
  id: string;
  /** When it was first written to the record, and when last. */
  found_at: string;
  updated_at: string;
  withdrawn: Withdrawal | null;
  /** Later findings of the same change. */
  evidence: Finding[];
  /** Only ever grows, so the id and a place in this list name one piece of news for good. */
  history: ChangeEvent[];
}
