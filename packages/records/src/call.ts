import type { Evidence, Grade } from "@drift/graders/grading";
import type { FailureCause, Reply, Usage } from "@drift/providers/provider";

/** Which call of a run and arm this is. Sittings and repeats count from 1; repeats go on across sittings. */
export interface CallSlot {
  item: string;
  sitting: number;
  repeat: number;
}

/** One call, as stored. What is unknown is null. */
export interface Call extends CallSlot {
  run: string;
  arm: string;
  at: string | null;
  latency_ms: number | null;
  attempts: number | null;
  request_hash: string | null;
  status: number | null;
  headers: Record<string, string>;
  outcome: Reply["outcome"];
  stop?: string | null;
  cause?: FailureCause;
  error?: string;
  /** Null when the call failed, its text is sealed, or only its outcome was imported. */
  text: string | null;
  body: string | null;
  redacted?: string[];
  served_model: string | null;
  system_fingerprint?: string;
  usage: Usage | null;
  /** At the price of that day. */
  cost_usd: number | null;
  /** The most that attempts with no usable reply may have been billed. It counts against the budget. */
  unconfirmed_usd?: number;
  /** The label of the batch that it came in. */
  batch?: string;
  /** The run whose answer was reused, when a comparison's cache served this call. */
  cached_from?: string;
  /** What that answer cost when it was made. Reusing it costs nothing. */
  cached_cost_usd?: number | null;
  evidence?: Evidence;
  /** Null for a call that failed or was cut off. */
  grade: Grade | null;
  /** The encrypted text, body and evidence of a held-out item or a harmful request. */
  sealed?: Sealed;
  /** The sealed answer is blank, which its grade does not tell from a wrong one. */
  blank?: boolean;
}

/** A later grade for a call, which stands in place of the one on its line. */
export interface Regrade extends CallSlot {
  grade: Grade;
}

export function slotKey({ item, sitting, repeat }: CallSlot): string {
  return `${sitting}:${repeat}:${item}`;
}

export interface Sealed {
  /** The id of the data key, which the ledger holds encrypted to the project's recipients. */
  key: string;
  data: string;
  /** A keyed hash of what was encrypted. */
  hmac: string;
}

/** The `grader` of an outcome that was graded elsewhere and imported. */
export const IMPORTED_GRADER = "imported";

/** A call of which nothing is known yet, for writers that did not make it themselves. */
export const UNKNOWN_EXCHANGE = {
  at: null,
  latency_ms: null,
  attempts: null,
  request_hash: null,
  status: null,
  headers: {},
  text: null,
  body: null,
  served_model: null,
  usage: null,
  cost_usd: null,
  grade: null,
} as const satisfies Partial<Call>;
