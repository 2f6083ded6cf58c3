import type { Change } from "@drift/analysis/change";
import { withdrawalSentence } from "@drift/reports/sentences/change-sentences";
import { findingTitle, sizeSentence } from "@drift/reports/sentences/finding-sentences";
import { changeSummary, firstSeen, leadingFinding } from "../change-findings.ts";
import type { Part } from "../page.ts";
import { changeLink } from "../paths.ts";
import { changeStanding } from "../states.ts";

/** Newest first. */
export function changeCards(changes: readonly Change[]): Part {
  return {
    kind: "changes",
    cards: changes.toReversed().map((change) => ({
      link: changeLink(change.id, findingTitle(change)),
      state: changeStanding(change),
      text: withdrawalSentence(change) ?? changeSummary(change),
      action: [change, ...change.evidence].some(({ items }) => items.length > 0)
        ? "See the answers before and after"
        : "See the evidence",
    })),
  };
}

/** A line each, newest first. */
export function changeLines(changes: readonly Change[]): Part {
  const links = changes.toReversed().map((change) => ({
    ...changeLink(change.id, findingTitle(change)),
    note: `First seen: ${firstSeen(change)}. ${sizeSentence(leadingFinding(change)) ?? ""}`,
  }));
  return { kind: "links", links };
}
