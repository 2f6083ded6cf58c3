import { entryKind } from "@drift/records/entry-kind";
import type { Records } from "@drift/records/records";

/** How a trial's answers were scored, where that took more than their text. */
export interface ScoringNote {
  /** Sentences that every report of the trial must carry. */
  disclosures: string[];
  /** Of the judges' and embedders' calls, which is no part of an arm's cost. Null if unknown. */
  cost_usd: number | null;
}

/** An attempt's last line has its sums. Those before it are written ahead of its calls, and stand if it is killed. */
interface ScoringLine extends ScoringNote {
  run: string;
  attempt: number;
  /** What counts against the budget: the most that scoring can have been billed. */
  charged_usd: number;
}

export const SCORING_NOTE = entryKind<ScoringLine>("scoring");

export function scoringCharge(records: Records, run: string): number {
  return lastOfEachAttempt(records.entries(SCORING_NOTE, { run })).reduce(
    (sum, line) => sum + line.charged_usd,
    0,
  );
}

function lastOfEachAttempt(lines: ScoringLine[]): ScoringLine[] {
  return [...new Map(lines.map((line) => [line.attempt, line])).values()];
}

/** A run's notes as one: a trial that was resumed has several, and most runs have none. */
export function readScoringNote(records: Records, run: string): ScoringNote {
  const notes = records.entries(SCORING_NOTE, { run });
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
