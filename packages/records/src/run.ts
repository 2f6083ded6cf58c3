import type { FailureCause, ModelSettings } from "@drift/providers/provider";
import { entryKind } from "./entry-kind.ts";

export const ROLES = ["snapshot", "alias", "control"] as const;
export type Role = (typeof ROLES)[number];

/** How an arm is called. When any of it changes, the arm starts a new baseline. */
export interface ArmSettings extends ModelSettings {
  /** The content of `prompt_file`, with `{input}` where the item goes. */
  template?: string;
  mode: "live" | "batch";
}

/** An arm as one run used it. */
export interface RunArm {
  id: string;
  role: Role | null;
  /** Null for imported answers. */
  settings: ArmSettings | null;
  /** The hash of the stored suite that it was asked. */
  suite: string;
  /** Whether its prompts and answers may reach the site, feeds, mail or chat. */
  publish: boolean;
  /** Calls an item, over all the sittings. */
  repeats: number;
  sittings: number;
}

export interface Run {
  /** Unique in the record, across kinds. A canary's is `canary:` and its day. */
  run: string;
  /** Only `monitor` runs form the record's history. A `trial` is a comparison, a gate or a probe. */
  kind: "monitor" | "canary" | "trial";
  origin: "hand" | "schedule" | "canary_alarm" | "import";
  /** Null for an import without times. */
  started_at: string | null;
  /** The answers came from the simulator, which must be said wherever they are shown. */
  simulated: boolean;
  arms: RunArm[];
}

/** Opens a run. A later line for the same run adds arms to it. */
export const RUN = entryKind<Run>("run");

export type StopCause = FailureCause | "budget" | "interrupted" | "missing_key";

export interface SittingEnd {
  run: string;
  arm: string;
  sitting: number;
  started_at: string;
  /** Why the arm did not get through the sitting, or null if it did. */
  stopped: { cause: StopCause; reason: string } | null;
  /** The part of the calls that this writer made, when several shared them. */
  shard?: { index: number; count: number };
}

export const SITTING_END = entryKind<SittingEnd>("sitting_end");

/** An unfinished run that will not be resumed. */
export const RUN_CLOSED = entryKind<{ run: string; reason: string }>("run_closed");

/** A bad run, or one bad arm of it. It stays in the record, is not judged and is no baseline. */
export const MARK = entryKind<{ run: string; arm?: string; reason: string }>("mark");

const CANARY_PREFIX = "canary:";

export function canaryRunId(day: string): string {
  return CANARY_PREFIX + day;
}

export function isCanaryRun(run: string): boolean {
  return run.startsWith(CANARY_PREFIX);
}

export function canaryDay(run: string): string {
  return run.slice(CANARY_PREFIX.length);
}
