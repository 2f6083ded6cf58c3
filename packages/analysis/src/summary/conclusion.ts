import { type Entry, entryKind } from "@drift/records/entry-kind";
import type { Records } from "@drift/records/records";
import type { RunSummary } from "../run-summary.ts";
import type { Memory } from "../verdict/judgement.ts";

/** What an arm's run hands to its next, so that no summary need read the whole history. */
export interface Carry {
  arm: string;
  memory: Memory | null;
  /** The latest run with enough answers, which the classic figures compare with. */
  previous: string | null;
}

export interface Conclusion {
  run: string;
  /** Of what the run held when it was summarised. */
  stamp: string;
  summary: RunSummary;
  carries: Carry[];
}

export interface NotedConclusion extends Conclusion {
  /** The record's heads when it was made: `replay` makes it again on the record as it then stood. */
  basis: string[];
}

export const SUMMARY = entryKind<NotedConclusion>("summary");

/** The last summary that was recorded of a run. */
export function standingConclusion(records: Records, run: string): Entry<NotedConclusion> | null {
  return records.entries(SUMMARY, { run, last: 1 })[0] ?? null;
}
