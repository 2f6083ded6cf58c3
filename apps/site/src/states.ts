import type { Change } from "@drift/analysis/change";
import type { ArmSummary } from "@drift/analysis/run-summary";
import { verdictLabel } from "@drift/reports/sentences/arm-sentences";
import { changeState } from "@drift/reports/sentences/change-sentences";
import type { State } from "./page.ts";
import { isMeasured, type Measured, type Slot } from "./timeline.ts";

export const STATES = {
  steady: { tone: "steady", words: "No change detected" },
  changed: { tone: "changed", words: "Changed" },
  unconfirmed: { tone: "unconfirmed", words: "Differed, unconfirmed" },
  withdrawn: { tone: "withdrawn", words: "Differed, since withdrawn" },
  waiting: { tone: "waiting", words: "Collecting baseline" },
  unknown: { tone: "unknown", words: "Not judged" },
  gap: { tone: "gap", words: "No run" },
} as const satisfies Record<State["tone"], State>;

/** What became of an arm in one run, given what later runs made of any change that it showed. */
export function slotState(slot: Slot, changes: readonly Change[]): State {
  if (!isMeasured(slot)) return STATES.gap;
  const { arm } = slot;
  if (arm.verdict === "steady") return STATES.steady;
  if (arm.verdict === "baseline") return STATES.waiting;
  if (arm.finding === null) return { tone: "unknown", words: unjudgedWords(arm) };
  const change = changeOf(slot, changes);
  return findingState(change ?? { ...arm.finding, withdrawn: null });
}

export function findingState({
  withdrawn,
  confirmed,
  direction,
}: Pick<Change, "withdrawn" | "confirmed" | "direction">): State {
  if (withdrawn) return STATES.withdrawn;
  return confirmed ? { tone: "changed", words: `Changed: ${direction}` } : STATES.unconfirmed;
}

/** How far a change is to be believed. */
export function changeStanding(change: Change): State {
  return { tone: findingState(change).tone, words: capitalised(changeState(change)) };
}

/** The change that a run found in an arm, or found again. */
export function changeOf({ run, arm }: Measured, changes: readonly Change[]): Change | undefined {
  return changes.findLast(
    (change) =>
      change.arm === arm.id &&
      [change, ...change.evidence].some((finding) => finding.source === "run" && finding.run === run.run),
  );
}

function unjudgedWords(arm: ArmSummary): string {
  if (arm.reason === "unfinished" && arm.stopped) return "Run failed";
  return capitalised(verdictLabel(arm).replace("not judged: ", ""));
}

function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}
