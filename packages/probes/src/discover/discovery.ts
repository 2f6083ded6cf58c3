import type { Stop } from "@drift/runner/task";
import type { Interval } from "@drift/stats/interval";
import type { SuiteCase } from "@drift/suite/build-suite";

/** On a regression the baseline is right and the candidate wrong. */
export type Direction = "regressions" | "improvements";

export interface SearchOptions {
  /** Without it, the direction in which more items are found. */
  direction?: Direction | undefined;
  targetPower: number;
  alpha: number;
  maxCases: number;
  /** Cases to ask the proposer for in each round. */
  batchSize: number;
  rounds: number;
  /** Calls to each model in the retest, and again in the confirmation. */
  repeats: number;
}

/** An item's calls, paired in order. A call without a grade is in no pair. */
export interface Tally extends Record<Direction, number> {
  pairs: number;
  bothWrong: number;
}

export interface Find {
  case: SuiteCase & { id: string };
  direction: Direction;
  /** From calls that had no part in choosing it. */
  confirming: Tally;
}

/** What became of the proposals. Each is counted once. */
export type Fate =
  | "invalid"
  | "duplicate"
  | "unanswered"
  | "both_wrong"
  | "both_right"
  | "not_repeated"
  | "doubtful_key"
  | "other_direction"
  | "surplus"
  | "kept";

/** What the confirming calls say of the items in one direction. */
export interface Confirmation {
  direction: Direction;
  /** Pairs of calls: all, those that split as predicted, and those that split the other way. */
  pairs: number;
  predicted: number;
  contrary: number;
  /** Allows for the looks after every round, and for the choice of direction. */
  p: number;
  confirmed: boolean;
  /** The chance that `drift compare`, asking each item once, finds the difference. */
  power: Interval;
}

export interface Search {
  /** `dry`: the proposer gave nothing new. `stopped`: a model, the budget or the user ended it. */
  ending: "power" | "max_cases" | "rounds" | "dry" | "stopped";
  rounds: number;
  proposed: number;
  fates: Record<Fate, number>;
  /** Null if no item got so far. */
  confirmation: Confirmation | null;
  finds: Find[];
  /** Items on which the models part in the other direction. In the same suite they would cancel out. */
  opposite: Find[];
}

export interface Role {
  arm: string;
  model: string;
  servedModels: string[];
}

/** What `drift discover --json` prints, beside the file's name. */
export interface Discovery extends Search {
  at: string;
  simulated: boolean;
  seed: { name: string; hash: string };
  baseline: Role;
  candidate: Role;
  proposer: Role;
  options: SearchOptions;
  stopped: (Stop & { arm: string }) | null;
  /** Null where a price is unknown. */
  costUsd: { proposer: number | null; models: number | null };
  /** The runs that hold every call. */
  runs: string[];
}
