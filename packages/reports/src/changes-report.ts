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
  const provenances = new Set(shown.map(provenanceSentence));
  const alike = provenances.size === 1;
  return [
    sentence(...(alike ? provenances : [])),
    ...shown.flatMap((change) => changeSection(change, alike ? null : provenanceSentence(change))),
    sentence(
      shown.length === 0 ? none : "`drift explain ID` shows the answers behind a change.",
      hidden > 0 ? `Add --all to see ${counted(hidden, "withdrawn change")}.` : null,
    ),
  ];
}

export function changeSection(change: Change, provenance: string | null): Block[] {
  return [
    heading(`${change.run}: ${findingTitle(change)} (${changeState(change)}, id ${change.id})`),
    sentence(provenance, ...changeSentences(change)),
  ];
}
