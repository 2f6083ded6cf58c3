/** Control characters, line separators, and the marks that reorder the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** One line of text that cannot move the cursor, recolour a terminal or start another line. */
export function printable(text: string): string {
  return text
    .replace(/\r?\n|\t/g, " ")
    .replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function printableLines(text: string): string[] {
  return text.split(/\r?\n/).map(printable);
}
