import { entryKind } from "@drift/records/entry-kind";

/** An attempt's last line has its sums. Those before it are written ahead of its calls, and stand if it is killed. */
interface ScoringLine {
  run: string;
  attempt: number;
  disclosures: string[];
  /** Null if unknown, as it is until the attempt has ended. */
  cost_usd: number | null;
  /** What counts against the budget: the most that judges and embedders can have billed. */
  charged_usd: number;
}

export const SCORING = entryKind<ScoringLine>("scoring");

export function lastOfEachAttempt(lines: ScoringLine[]): ScoringLine[] {
  return [...new Map(lines.map((line) => [line.attempt, line])).values()];
}
