import { provenanceSentence } from "@drift/reports/sentences/provenance-sentence";
import type { Provenance } from "./page.ts";

/** What a page must say of the runs or changes that it shows. */
export function provenanceNotes(sources: readonly Provenance[]): string[] {
  const sentences = sources.map(provenanceSentence);
  const distinct = new Set(sentences);
  const notes = [...distinct].filter((note) => note !== null);
  return distinct.size > 1
    ? notes.map((note) => note.replace("these answers", "some of these answers"))
    : notes;
}
