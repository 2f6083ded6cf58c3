import type { Call } from "./call.ts";
import type { Run, RunArm } from "./run.ts";
import type { StoredSuite } from "./stored-suite.ts";

/** What one arm answered in one run: the unit that every analysis reads. */
export interface ArmRun {
  run: Run;
  arm: RunArm;
  suite: StoredSuite;
  /**
   * The call that counts in each slot, with its standing grade, in order of item, sitting and repeat.
   * Bodies and headers are left out to save memory: `Records.calls` has them.
   */
  calls: Call[];
  /** Of every call made, including those that do not count. Null if any answer's cost is unknown. */
  cost_usd: number | null;
  /** Every public item has been asked in every repeat, though some of the calls may have failed. */
  finished: boolean;
}
