import { contentHash } from "@drift/input/content-hash";
import type { Records } from "@drift/records/records";
import { MARK, RUN_CLOSED, type Run, type RunArm, SITTING_END, type StopCause } from "@drift/records/run";

export interface ArmFacts {
  arm: RunArm;
  marked: string | null;
  stopped: StopCause | null;
  /** Changes whenever a call or a regrade is added. */
  files: string;
}

/** What the ledger says of a run, found without reading a call. */
export interface RunFacts {
  run: Run;
  marked: string | null;
  closed: string | null;
  arms: ArmFacts[];
}

export function runFacts(records: Records, run: Run): RunFacts {
  const filter = { run: run.run };
  const marks = records.entries(MARK, filter);
  const ends = records.entries(SITTING_END, filter);
  const files = records.files(run.run);
  const marked = marks.findLast((mark) => mark.arm === undefined)?.reason ?? null;
  return {
    run,
    marked,
    closed: records.entries(RUN_CLOSED, filter).at(-1)?.reason ?? null,
    arms: run.arms.map((arm) => ({
      arm,
      marked: marks.findLast((mark) => mark.arm === arm.id)?.reason ?? marked,
      stopped: ends.findLast((end) => end.arm === arm.id)?.stopped?.cause ?? null,
      files: files
        .filter((file) => file.arm === arm.id)
        .map(({ path, sha256, bytes }) => sha256 ?? `${path} ${bytes}`)
        .sort()
        .join(),
    })),
  };
}

/** Tells whether anything was added to a run since its summary was made. */
export function stampOf({ run, marked, closed, arms }: RunFacts): string {
  const each = arms.map(({ arm, marked, stopped, files }) => [arm.id, arm.publish, marked, stopped, files]);
  return contentHash([run.simulated, marked, closed, each]).slice(0, 16);
}
