import type { Change, Finding } from "@drift/analysis/change";
import { day } from "@drift/reports/format-time";
import { findingSentences, onsetSentence, sizeSentence } from "@drift/reports/sentences/finding-sentences";

/** The canary finds a change first, but only a run can show "worse" or "better", so its figure leads. */
export function leadingFinding(change: Change): Finding {
  return [change, ...change.evidence].find(({ measure }) => measure === "accuracy") ?? change;
}

/** What moved, by how much and since when. */
export function changeSummary(change: Change): string {
  const leading = leadingFinding(change);
  const sentences =
    leading === change ? findingSentences(change) : [sizeSentence(leading), onsetSentence(change)];
  return sentences.slice(0, 3).join(" ");
}

/** @example firstSeen(change) // "17 April 2026", or "run 2026-04" if its answers have no times */
export function firstSeen({ onset }: Change): string {
  return onset.at ? day(onset.at) : `run ${onset.run}`;
}

/** The first run and the first canary day that name items, in that order. Each asks its own prompts. */
export function findingsWithItems(change: Change): Finding[] {
  const findings = [change, ...change.evidence].filter(({ items }) => items.length > 0);
  return ["run", "canary"].flatMap((source) => findings.find((each) => each.source === source) ?? []);
}
