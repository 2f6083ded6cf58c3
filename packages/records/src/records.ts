import type { ArmRun } from "./arm-run.ts";
import type { Call } from "./call.ts";
import type { Entry, EntryKeys, EntryKind } from "./entry-kind.ts";
import type { Run } from "./run.ts";
import type { StoredSuite } from "./stored-suite.ts";

export interface EntryFilter extends EntryKeys {
  /** Only lines whose run is this or sorts after it, as a canary's later days do. */
  runFrom?: string | undefined;
  /** Only the last so many. */
  last?: number;
}

export interface RecordFile {
  /** From the `records` folder, with forward slashes. */
  path: string;
  /** Null while the file is open. */
  sha256: string | null;
  bytes: number;
  run: string | null;
  arm: string | null;
  /** Its writer was killed, so calls that were in flight may have been billed without being recorded. */
  recovered: boolean;
}

/** A project's record, to read. */
export interface Records {
  /** The `records` folder. */
  readonly folder: string;
  /** The hashes of the manifests that no other follows, newest last. Several only after a merge. */
  heads(): string[];
  /** The record as it stood when those were its heads. */
  asOf(heads: readonly string[]): Records;
  /** The ledger's lines of one kind, oldest first. */
  entries<Fields>(kind: EntryKind<Fields>, filter?: EntryFilter): Entry<Fields>[];
  /** The runs of one kind, oldest first: by time where both have one, else by id. */
  runs(kind: Run["kind"]): Run[];
  run(id: string): Run | null;
  suite(hash: string): StoredSuite;
  /** A run's call files, or every file. */
  files(run?: string): RecordFile[];
  /** Every call as written, with its raw body, and with those that failed or were made twice. */
  calls(run: string, arm: string): Iterable<Call>;
  /** Null if the run has no such arm. It reads the files each time, so keep what you need. */
  armRun(run: Run | string, arm: string): ArmRun | null;
  close(): void;
}
