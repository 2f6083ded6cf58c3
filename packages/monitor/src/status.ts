import type { Role, Run, StopCause } from "@drift/records/run";

/** Where the schedule stands. Times are in ISO form. */
export interface Status {
  now: string;
  /** The latest run, of any origin. */
  run: (Pick<Run, "run" | "origin" | "started_at"> & { state: "complete" | "open" | "incomplete" }) | null;
  /** Whether `run --due` has ever been called. Without it nothing is ever overdue. */
  scheduled: boolean;
  /** What `run --due` would do now. */
  owed: Owed[];
  /** When `run --due` next has a sitting to make. It is `now` if one is owed. */
  next_sitting_at: string;
  /** When the next run is due to start. */
  next_run_at: string;
  /** When the record counts as overdue if nothing more is measured. Null if it is not `scheduled`. */
  overdue_at: string | null;
  /** When the first verdict can be expected. Null once there has been one. */
  first_verdict_at: string | null;
  /** The arms in `drift.yaml`. */
  arms: ArmStatus[];
}

export interface Owed {
  what: "sitting" | "batch" | "canary";
  arm: string;
  run: string;
  sitting: number;
}

export interface ArmStatus {
  id: string;
  role: Role | null;
  model: string;
  /**
   * `new`: never measured. `running`: in the middle of a run. `resting`: its last run is complete.
   * `failed` and `retired`: see `stopped`. `overdue`: a sitting has been owed for over two days.
   */
  state: "new" | "running" | "resting" | "failed" | "retired" | "overdue";
  /**
   * When it fell overdue, or the first of the failures that it has not yet recovered from, whatever their cause.
   * A run's failures and the canary's end apart, so it moves on if only the older of the two ends.
   */
  since: string | null;
  /** Why its last sitting stopped. The reason may quote the vendor, and so a prompt: publish only the cause. */
  stopped: { cause: StopCause; reason: string } | null;
  /** Its latest run, with the sittings made of those planned. */
  run: { run: string; made: number; sittings: number } | null;
  /** When its last whole sitting began. */
  last_measured_at: string | null;
  /** The end date that its vendor lists for the model. */
  ends_at: string | null;
}
