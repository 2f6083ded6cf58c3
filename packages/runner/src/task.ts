import type { Evidence } from "@drift/graders/grading";
import type { Arm } from "@drift/project/project";
import type { Price, Provider } from "@drift/providers/provider";
import type { SittingEnd } from "@drift/records/run";
import type { Writer } from "@drift/records/writer";
import type { Item, Suite } from "@drift/suite/suite";
import type { Budget } from "./budget.ts";

export type Shard = NonNullable<SittingEnd["shard"]>;
export type Stop = NonNullable<SittingEnd["stopped"]>;

/** An arm with what it takes to call it and to cost its calls. */
export interface ReadyArm extends Arm {
  apiKey: string | null;
  /** The variable that should hold its key, when that is not set. */
  missingKey: string | null;
  /** What a call is billed at today, in the arm's mode. Null if unknown. */
  rate: Price | null;
}

/** One sitting of one arm. */
export interface Task {
  run: string;
  arm: ReadyArm;
  suite: Suite;
  /** Calls an item, over all of the run's sittings. */
  repeats: number;
  sittings: number;
  sitting: number;
  shard?: Shard | undefined;
  budget: Budget;
  /**
   * The share of calls that may have failed for a passing reason in a sitting that still counts as made.
   * With none, any such call leaves the sitting to be resumed.
   */
  tolerance: number;
}

export interface Progress {
  /** More calls are going to be made. */
  planned(calls: number): void;
  made(costUsd: number | null): void;
}

/** What every run needs from whoever starts it. */
export interface RunContext {
  writer: Writer;
  env: Record<string, string | undefined>;
  /** Stops new calls. Those in flight get a few seconds to end, since they are paid for. */
  signal?: AbortSignal | undefined;
  progress?: Progress | undefined;
  /** Told when an arm's calls are done, while its connection is still open. */
  afterCalls?: ((arm: ReadyArm, provider: Provider) => Promise<void>) | undefined;
  /** Gathers the evidence that an item's scoring needs, if any, before its answer is graded. */
  examine?: ((item: Item, text: string) => Promise<Evidence | undefined>) | undefined;
  /** Why a model that `examine` calls has stopped, if one has. That is then why the sitting stopped. */
  scorerStop?: (() => Stop | null) | undefined;
}

export interface SittingResult {
  run: string;
  arm: string;
  sitting: number;
  /** `waiting` is a batch that the vendor has not finished. */
  state: "made" | "stopped" | "waiting";
  stopped: Stop | null;
}

/** How an attempt at a sitting ended, unless it waits for a batch. */
export type Ending = { started_at: string; stopped: Stop | null } | "waiting";
