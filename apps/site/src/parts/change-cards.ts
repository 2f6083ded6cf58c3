import type { Change } from "@drift/analysis/change";
import { withdrawalSentence } from "@drift/reports/sentences/change-sentences";
import { findingSentences, findingTitle } from "@drift/reports/sentences/finding-sentences";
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
      text: withdrawalSentence(change) ?? findingSentences(change).slice(0, 3).join(" "),
      action: [change, ...change.evidence].some(({ items }) => items.length > 0)
        ? "See the answers before and after"
        : "See the evidence",
    })),
  };
}
