import type { Question } from "./suite.ts";

/** On every case that `drift discover` writes. A tag is hashed and stored, so it follows the case everywhere. */
export const DISCOVERED_TAG = "selected-for-divergence";

export function countDiscovered(items: readonly Pick<Question, "options">[]): number {
  return items.filter(({ options }) => Array.isArray(options?.tags) && options.tags.includes(DISCOVERED_TAG))
    .length;
}

/** What a report on such items must say. Nothing, if there are none. */
export function discoveredNotes(items: number): string[] {
  if (items === 0) return [];
  return [
    `Items selected for divergence by drift discover: ${items}. They overstate how far models differ on other prompts, and their answer keys are model-written.`,
  ];
}
