import type { Interval } from "@drift/stats/interval";

export const SIGNALS = ["accuracy", "answers", "fingerprint"] as const;
export type SignalName = (typeof SIGNALS)[number];
export type SignalState = "fired" | "quiet" | "untested";
export type Verdict = "baseline" | "steady" | "changed" | "not_judged";
export type Direction = "worse" | "better" | "different";

export type NotJudgedReason =
  /** Under 90% of the items were graded on both sides. */
  | "too_few_answers"
  /** The share of failed and cut-off calls moved beyond chance. */
  | "ungraded_share_moved"
  /** The answers differ, but so does the request that we sent. */
  | "request_changed"
  /** The two sides were graded by different versions of a grader: `drift regrade` mends it. */
  | "graders_differ";

/** Some sittings of one run, by their numbers. */
export interface RunPart {
  run: string;
  sittings: number[];
}

export interface SittingRef {
  run: string;
  sitting: number;
  at: string | null;
}

/** An item behind a signal, with the share of its calls that were right, or gave its usual answer, on each side. */
export interface MovedItem {
  id: string;
  before: number;
  after: number;
}

export interface Measure {
  state: SignalState;
  /** On this suite, with an interval from the noise of its answers; the floor rule's is over items. Null when untested. */
  size: Interval | null;
  /**
   * The p-values of the two tests. `sittings` is null when there were too few for it. `items` is null when
   * the test across sittings had already said no. Both are null for the floor rule.
   */
  p: { items: number | null; sittings: number | null };
  /** The items that moved, furthest first. Empty unless the measure fired. */
  items: MovedItem[];
}

/** Its size is the change in the share of right answers: -0.02 is two points worse. */
export type AccuracySignal = Measure;

/**
 * Its size is the share of answers that differ from the baseline's, beyond the share in which the baseline
 * differs from itself; under the floor rule, the share of items whose outcome changed. The top-level fields
 * are those of the part that fired, or else of `extracted`.
 */
export interface AnswersSignal extends Measure {
  by: "sittings" | "floor_rule";
  extracted: Measure;
  wording: Measure;
}

export interface FingerprintSignal {
  state: SignalState;
  /** The served model ids, if they moved. */
  servedModel: { before: string; after: string[] } | null;
  /** If the input-token counts of identical requests moved: of how many items, and by how much typically. */
  inputTokens: { items: number; shift: number } | null;
}

export interface Signals {
  accuracy: AccuracySignal;
  answers: AnswersSignal;
  fingerprint: FingerprintSignal;
}

/** What the signals compared. Incidents are on neither side. */
export interface Compared {
  before: RunPart[];
  after: RunPart[];
  /** `one_sitting`: there were too few sittings, or the shapes differed, so each run counted as one. */
  unit: "sittings" | "one_sitting";
  /** The items graded on both sides, and how many there should have been. */
  items: number;
  of: number;
}

export interface FoundChange {
  signals: SignalName[];
  direction: Direction;
  /** False when one day is all that shows it. A later judgement's `earlier` then settles it. */
  confirmed: boolean;
  /** The first sitting that shows it, which may be in the run before. */
  onset: SittingRef;
  /** The last sitting that does not. The change came between the two. */
  lastBefore: SittingRef;
  /** Only the look back found it: it crept in at some time since `lastBefore`. */
  gradual: boolean;
  /** The one of `knownOnsets` that this is more evidence of. If so, it joins that change and is not announced. */
  joins: string | null;
}

/** A sitting that stood apart while the others agreed. */
export interface Incident extends SittingRef {
  signals: SignalName[];
  /** Its share of right answers less that of the other sittings. */
  accuracy: Interval | null;
}

export interface BaselineRun extends RunPart {
  /** Calls an item in each sitting. */
  repeats: number;
  /** Those of `sittings` that stood apart. */
  incidents: number[];
}

/** What one run's judgement hands to the next. It is small, plain JSON, and only `judgeArm` need read it. */
export interface Memory {
  settings: string | null;
  /** Runs since the last change, oldest first. */
  baseline: BaselineRun[];
  /** A change that awaits a later sitting, with the baseline to return to if it is withdrawn. */
  unconfirmed: { run: string; signals: SignalName[]; direction: Direction; before: BaselineRun[] } | null;
}

/** Numbers are not rounded. */
export interface Judgement {
  verdict: Verdict;
  /** Set exactly when the verdict is `not_judged`. */
  reason: NotJudgedReason | null;
  /** All `untested` when nothing was compared. Under `request_changed` they say what differed. */
  signals: Signals;
  compared: Compared | null;
  /** Set exactly when the verdict is `changed`. */
  change: FoundChange | null;
  /** What this run says of the unconfirmed change that was found in `run`. */
  earlier: { run: string; outcome: "confirmed" | "withdrawn" } | null;
  /** Among this run's sittings. One in the last sitting may prove, a run later, to be a change's onset. */
  incidents: Incident[];
  /**
   * The drop in accuracy, as a fraction, that would have been found four times in five; for a `baseline`,
   * by a second run like it. Null if the items are too few for any drop to be found, and for a `baseline` of
   * one call an item, which shows nothing of the noise.
   */
  detectable: number | null;
  /** The request's hash moved though the arm's settings did not. */
  requestMoved: boolean;
  /** Pass it, unchanged, with this arm's next run. It is all that must be carried. */
  memory: Memory | null;
}
