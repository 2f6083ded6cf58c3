import type { Price } from "@drift/providers/provider";
import type { ArmRun } from "@drift/records/arm-run";
import { entryKind } from "@drift/records/entry-kind";
import type { Records } from "@drift/records/records";
import { MARK, SITTING_END } from "@drift/records/run";
import { countDiscovered, discoveredNotes } from "@drift/suite/discovered";
import { scoringDisclosures } from "../judges/scoring-note.ts";

/** What every report on a trial must say of how it was made, as sentences. The last line for a run stands. */
export const TRIAL_DISCLOSURES = entryKind<{ run: string; disclosures: string[] }>("trial_disclosures");

/** The prices that a trial's arms were costed at. A call's line holds only its total. */
export const TRIAL_PRICES = entryKind<{ run: string; prices: (Price & { arm: string })[] }>("trial_prices");

/** An arm's answers, with what the ledger says of them. */
export interface Source {
  answers: ArmRun;
  /** Why it was marked as bad. */
  marked?: string | undefined;
  /** Why it stopped short. */
  stopped?: string | undefined;
  disclosures?: string[] | undefined;
  price?: Price | undefined;
}

export function recordedSource(records: Records, answers: ArmRun): Source {
  const [run, arm] = [answers.run.run, answers.arm.id];
  return {
    answers,
    marked: records.entries(MARK, { run }).find((mark) => (mark.arm ?? arm) === arm)?.reason,
    stopped: records.entries(SITTING_END, { run, arm, last: 1 })[0]?.stopped?.reason,
    disclosures: [
      ...(records.entries(TRIAL_DISCLOSURES, { run, last: 1 })[0]?.disclosures ?? []),
      ...scoringDisclosures(records, run),
      ...discoveredNotes(countDiscovered(answers.suite.items)),
    ],
    price: records.entries(TRIAL_PRICES, { run, last: 1 })[0]?.prices.find((each) => each.arm === arm),
  };
}

export function disclosuresOf(sources: readonly Source[]): string[] {
  return [...new Set(sources.flatMap(({ disclosures }) => disclosures ?? []))];
}
