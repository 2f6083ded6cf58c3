/** Shows as nothing, and keeps chat from reading what it parts as one word. */
export const ZERO_WIDTH_SPACE = "\u200B";

/** Escapes text for a chat, disarms its mentions, and cuts it to `limit` without splitting a character or an escape. */
export function chatText(text: string, limit: number, escapeText: (text: string) => string): string {
  const write = (part: string): string => escapeText(part).replaceAll("@", `@${ZERO_WIDTH_SPACE}`);
  if (write(text).length <= limit) return write(text);
  const characters = [...text].slice(0, limit);
  let written = write(characters.join(""));
  while (written.length >= limit) {
    // No escape makes a character more than five long, so this never cuts more than it must.
    characters.length -= Math.ceil((written.length + 1 - limit) / 5);
    written = write(characters.join(""));
  }
  return `${written}…`;
}
