import type { Memory } from "./judgement.ts";
import type { RunMatrix } from "./run-matrix.ts";

/**
 * Judge an arm's runs in order. Leave out those that are unfinished, marked or of a retired model: they
 * are `not_judged` for the caller's own reason, and the memory passes over them unchanged. Marking or
 * regrading a run makes the memory of every later one stale.
 */
export interface JudgeInput {
  current: RunMatrix;
  /** From the judgement of this arm's last judged run, or null for its first. */
  memory: Memory | null;
  /** Gives this arm's matrix for a run that the memory names. It is asked for a handful at most. */
  recall: (run: string) => RunMatrix;
  /** How many arms share the promise of at most 5% false alarms a run. */
  arms: number;
  /** The control's classic change in this run. Null without a control, and for the control itself. */
  controlChange: number | null;
  /** When each change that the canary found in this arm began: UTC days or times, in ISO form. Old ones do no harm. */
  knownOnsets?: readonly string[];
}
