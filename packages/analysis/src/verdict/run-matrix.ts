/** What became of a call. Anything below `WRONG` has no grade. */
export const RIGHT = 1;
export const WRONG = 0;
/** The call failed, or its scorer gave no verdict. */
export const FAILED = -1;
export const CUT_OFF = -2;
export const NOT_ASKED = -3;

/** In the arrays of hashes and counts below. */
export const UNKNOWN = 0;

/** One repeat of every item. Each array has a place for each of the run's items. */
export interface Pass {
  /** `RIGHT`, `WRONG`, `FAILED`, `CUT_OFF` or `NOT_ASKED`. */
  grades: Int8Array;
  /** Hashes of the extracted answers. Where none is known, the grade stands for the answer. */
  answers: Int32Array | null;
  /** Hashes of the opening words. */
  openings: Int32Array | null;
  /** Hashes of the requests as sent. */
  requests: Int32Array | null;
  inputTokens: Int32Array | null;
}

export interface Sitting {
  /** As the record numbers it, from 1. */
  number: number;
  /** When its first call was made. */
  at: string | null;
  passes: Pass[];
  /** How many calls each model id served. */
  servedModels: ReadonlyMap<string, number>;
}

/** All that the verdict reads of one arm's run: its public items by its sittings. Made by `toRunMatrix`. */
export interface RunMatrix {
  run: string;
  /** The hash of the arm's settings, or null for imported answers. */
  settings: string | null;
  /** Pairing keys. */
  keys: readonly string[];
  /** The items' ids, in the same order. */
  ids: readonly string[];
  /** The grader and version of each item, or null where nothing was graded. */
  graders: readonly (string | null)[];
  /** In order of time. */
  sittings: Sitting[];
}
