const WORDS = 3;
const LONGEST = 24;

/**
 * How an answer begins. Long answers part ways sooner or later even when nothing changed, but their first
 * words are mostly settled. The limit on length serves scripts that put no spaces between words.
 */
export function openingWords(text: string): string {
  return text.trimStart().slice(0, LONGEST).trimEnd().split(/\s+/, WORDS).join(" ");
}
