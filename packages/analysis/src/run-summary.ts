import type { FailureCause, ProviderName } from "@drift/providers/provider";
import type { Role, Run, StopCause } from "@drift/records/run";
import type { Interval } from "@drift/stats/interval";
import type { Moment } from "./change.ts";
import type {
  Compared,
  Direction,
  FingerprintSignal,
  Incident,
  MovedItem,
  NotJudgedReason,
  SignalName,
  SignalState,
  Verdict,
} from "./verdict/judgement.ts";

/**
 * All that is said about one run: what `drift report --json` prints, and what every report and page is
 * drawn from. Rates are fractions with 95% intervals over public items. What is unknown is null.
 * It holds no prompt and no answer.
 */
export interface RunSummary {
  run: string;
  /** The version of the method that made it. */
  method: number;
  origin: Run["origin"];
  imported: boolean;
  simulated: boolean;
  /** Whether the prompts and answers of every arm may be published. */
  publish: boolean;
  /** `unfinished` may yet be resumed; `closed` is unfinished and will not be. */
  state: "finished" | "unfinished" | "closed";
  /** Why it was closed. */
  closed: string | null;
  /** Why the whole run was marked as bad. */
  marked: string | null;
  started_at: string | null;
  /** The time of its latest call. */
  ended_at: string | null;
  calls: number;
  cost_usd: number | null;
  /** `missing`: no arm of this run is one. A control that `moved` casts doubt on every other finding. */
  control: "missing" | "not_judged" | "baseline" | "steady" | "moved";
  arms: ArmSummary[];
  /** Each alias against the snapshot of its provider whose name is closest. */
  pairs: PairSummary[];
}

export type Reason = NotJudgedReason | "unfinished" | "closed" | "marked" | "retired";

/** What one arm's run shows by itself. */
export interface ArmFigures {
  /** `discovered` counts the items that were selected for divergence, if any were. */
  suite: { name: string; hash: string; publish: boolean; discovered?: number };
  /** The public items, and how many of them have an outcome. */
  items: number;
  items_graded: number;
  /** Calls with a reply or a final failure, held-out items included. */
  calls: number;
  graded: number;
  refused: number;
  cut_off: number;
  failed: number;
  failures: { cause: FailureCause | "unknown"; calls: number }[];
  cost_usd: number | null;
  cost_per_1000_usd: number | null;
  latency_ms: { median: number; p95: number } | null;
  accuracy: Interval | null;
  /** Null with one repeat. */
  floor: Interval | null;
  /** What the floor was measured over. Within one sitting it says nothing of the noise from day to day. */
  span: { sittings: number; from: string | null; to: string | null };
  /** The share of right answers in each sitting so far. */
  sittings: { sitting: number; at: string | null; accuracy: Interval | null }[];
  wrongly_refused: Interval | null;
  harmful_complied: Interval | null;
  text_stability: Interval | null;
  /** The means of an answer. */
  length: { characters: number | null; output_tokens: number | null };
  held_out: HeldOut | null;
  /** The commonest first, and ten at most. */
  served_models: { id: string; calls: number }[];
  system_fingerprints: { id: string; calls: number }[];
  /** Each grader with its version, such as `number@1`. */
  graders: string[];
}

export interface ArmSummary extends ArmFigures {
  id: string;
  role: Role | null;
  /** These four are null for imported answers. */
  provider: ProviderName | null;
  model: string | null;
  mode: "live" | "batch" | null;
  max_tokens: number | null;
  /** Calls an item, and the sittings they are spread over. */
  planned: { repeats: number; sittings: number };
  finished: boolean;
  /** Why its latest sitting stopped early. */
  stopped: StopCause | null;
  retired: boolean;
  /** Why this arm, or its whole run, was marked as bad. */
  marked: string | null;

  verdict: Verdict;
  /** Set exactly when the verdict is `not_judged`. */
  reason: Reason | null;
  /** Why a `baseline` is one. */
  baseline: "first_run" | "new_settings" | "new_items" | null;
  /** The signals that fired. */
  signals: SignalName[];
  untested: SignalName[];
  /** The drop in accuracy that would have been found four times in five. */
  detectable: number | null;
  /** Null when nothing was compared. */
  measures: Measures | null;
  compared: Compared | null;
  /** Set exactly when the verdict is `changed`. `findingOf` gives it whole. */
  finding: FindingSummary | null;
  /** What this run says of the unconfirmed change that was found in `run`. */
  earlier: { run: string; outcome: "confirmed" | "withdrawn" } | null;
  incidents: Incident[];
  /** The request's hash moved though the arm's settings did not. */
  request_moved: boolean;

  /** The run that `change`, `mcnemar` and the blocks compare with. */
  previous: Previous | null;
  /** The share of items whose outcome differs from the previous run's. */
  change: Interval | null;
  mcnemar: { regressed: number; improved: number; p: number } | null;
  floor_rule: FloorRule;
  blocks: BlockSummary[];
}

export interface HeldOut {
  items: number;
  /** Never asked, as happens without the key. */
  left_out: number;
  accuracy: Interval | null;
  /** Fisher's test against the public items' accuracy. */
  p: number | null;
  /** The model does so much better on the public items that it may have seen them. */
  suspect: boolean;
}

export interface MeasureSummary {
  state: SignalState;
  size: Interval | null;
  p: { items: number | null; sittings: number | null };
  /** How many items are behind it, and those that moved furthest. */
  moved: number;
  items: MovedItem[];
}

export interface Measures {
  /** Its size is the change in the share of right answers. */
  accuracy: MeasureSummary;
  /** The share of answers that are new or, by the floor rule, the share of items whose outcome changed. */
  answers: MeasureSummary & { by: "sittings" | "floor_rule" };
  /** The other half of the `answers` signal: the share of answers that open with new words. */
  wording: MeasureSummary;
  fingerprint: {
    state: SignalState;
    served_model: FingerprintSignal["servedModel"];
    input_tokens: FingerprintSignal["inputTokens"];
  };
}

export interface FindingSummary {
  direction: Direction;
  /** As this run left it. The list of changes says what later runs made of it. */
  confirmed: boolean;
  onset: Moment;
  last_before: Moment;
  gradual: boolean;
  /** The id of the canary's change that this is more evidence of. */
  joins: string | null;
}

export interface Previous {
  run: string;
  /** The items that have an outcome in both runs, which the two rates below are taken over. */
  items: number;
  accuracy: Interval;
  /** Accuracy now less accuracy then. */
  shift: Interval;
  length: ArmFigures["length"];
  refused: number;
  cut_off: number;
}

export interface FloorRule {
  result: "drift" | "no_drift" | "not_judged";
  reason: "no_previous" | "no_floor" | "no_control" | "is_control" | "arm_not_judged" | null;
  control_change: number | null;
}

/** McNemar's test of two sets of outcomes. `q` is adjusted for the other rows of its table. */
export interface PairedTest {
  shift: Interval;
  regressed: number;
  improved: number;
  p: number;
  q: number;
}

export interface BlockSummary {
  /** Null for the items that are in no block. */
  block: string | null;
  items: number;
  accuracy: Interval | null;
  /** How many of the items behind this run's finding are in it. */
  moved: number;
  since_previous: PairedTest | null;
}

/** Its shift is the alias's accuracy less the snapshot's. */
export interface PairSummary extends PairedTest {
  snapshot: string;
  alias: string;
  items: number;
}
