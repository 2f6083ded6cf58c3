import type { Pager } from "@google/genai";

/** Any page may be empty (AIP-158), and the SDK's own iterator then gives `undefined` for an entry. */
export async function* everyEntry<Entry>(pager: Pager<Entry>): AsyncGenerator<Entry> {
  yield* pager.page;
  while (pager.params.config?.pageToken) yield* await pager.nextPage();
}
