import type { Change } from "@drift/analysis/change";
import { type Block, heading, sentence } from "./block.ts";
import { counted } from "./format-number.ts";
import { changeSentences, changeState } from "./sentences/change-sentences.ts";
import { findingTitle } from "./sentences/finding-sentences.ts";
import { provenanceSentence } from "./sentences/provenance-sentence.ts";

/** `shown` are the changes to describe; `hidden` is how many withdrawn ones were left out. */
export function changesReport(shown: readonly Change[], hidden: number): Block[] {
  const none =
    "No change is on record. That alone does not show that the models are steady: `drift report` says what was compared.";
  return [
    ...shown.flatMap(changeSection),
    sentence(
      shown.length === 0 ? none : "`drift explain ID` shows the answers behind a change.",
      hidden > 0 ? `Add --all to see ${counted(hidden, "withdrawn change")}.` : null,
    ),
  ];
}

export function changeSection(change: Change): Block[] {
  return [
    heading(`${change.run}: ${findingTitle(change)} (${changeState(change)}, id ${change.id})`),
    sentence(provenanceSentence(change), ...changeSentences(change)),
  ];
}
