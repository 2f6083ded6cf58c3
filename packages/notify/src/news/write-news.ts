import { printable } from "@drift/reports/printable";
import { provenanceSentence } from "@drift/reports/sentences/provenance-sentence";
import type { News } from "../news.ts";

type Draft = Omit<News, "paragraphs"> & { paragraphs: (string | null)[][] };

/** Joins each paragraph's sentences. Simulated news says so in its title, since that may be all that is read. */
export function writeNews(draft: Draft, source: { simulated: boolean; imported: boolean }): News {
  return {
    ...draft,
    title: plain(source.simulated ? `[Simulated] ${draft.title}` : draft.title),
    paragraphs: [[provenanceSentence(source)], ...draft.paragraphs]
      .map((sentences) => plain(sentences.filter((sentence) => sentence !== null).join(" ")))
      .filter((paragraph) => paragraph !== ""),
    details: { ...draft.details, simulated: source.simulated, imported: source.imported },
  };
}

/** XML and strict JSON readers refuse a whole document for half a surrogate pair or a non-character. */
export function plain(text: string): string {
  return printable(text).replace(/[\p{Cs}\uFFFE\uFFFF]/gu, "\uFFFD");
}
