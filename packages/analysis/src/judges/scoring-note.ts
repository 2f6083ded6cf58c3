import type { Records } from "@drift/records/records";
import { lastOfEachAttempt, SCORING } from "@drift/runner/scoring-log";

/** How a trial's answers were scored, where that took more than their text. */
export interface ScoringNote {
  /** Sentences that every report of the trial must carry. */
  disclosures: string[];
  /** Of the judges' and embedders' calls, which is no part of an arm's cost. Null if unknown. */
  cost_usd: number | null;
}

/** A run's notes as one: a trial that was resumed has several, and most runs have none. */
export function readScoringNote(records: Records, run: string): ScoringNote {
  const notes = records.entries(SCORING, { run });
  return {
    disclosures: [...new Set(notes.flatMap((note) => note.disclosures))],
    cost_usd: lastOfEachAttempt(notes).reduce<number | null>(
      (sum, { cost_usd }) => (sum === null || cost_usd === null ? null : sum + cost_usd),
      0,
    ),
  };
}

/** All that a report must say of a run's scorers, with what they cost. */
export function scoringDisclosures(records: Records, run: string): string[] {
  const { disclosures, cost_usd } = readScoringNote(records, run);
  if (cost_usd === 0) return disclosures;
  const cost = cost_usd === null ? "an unknown sum" : `US$${Number(cost_usd.toPrecision(3))}`;
  return [...disclosures, `Scoring cost ${cost} in all, which is no part of any model's spend.`];
}
