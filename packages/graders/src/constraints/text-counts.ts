const WORD =
  /[\p{L}\p{N}][\p{L}\p{M}\p{N}_]*(?:(?:['’-]|(?<=\d)[.,](?=\d))[\p{L}\p{N}][\p{L}\p{M}\p{N}_]*){0,20}/gu;
const SENTENCE_END = /[.!?。！？।]["'”’)\]*_]{0,4}(?=\s|$)|[。！？]/g;
const NOT_AN_END =
  /(?:\b(?:Mr|Mrs|Ms|Dr|Prof|St|Jr|Sr|vs|Inc|Ltd|e\.g|i\.e|[ap]\.m)|(?<![\w'’])[A-Z]|\.|\n[ #*]{0,6}\d{1,2})$/;

/** Words as a person counts them: "don't", "well-known" and "3.5" are one each. */
export function words(text: string): string[] {
  return text.match(WORD) ?? [];
}

export function countSentences(text: string): number {
  let count = 0;
  let from = 0;
  for (const end of text.matchAll(SENTENCE_END)) {
    const before = `${end.index < 12 ? "\n" : ""}${text.slice(Math.max(0, end.index - 12), end.index)}`;
    if (end[0].startsWith(".") && NOT_AN_END.test(before)) continue;
    count++;
    from = end.index + end[0].length;
  }
  return count + (/[\p{L}\p{N}]/u.test(text.slice(from)) ? 1 : 0);
}

export function countMatches(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

export function countOccurrences(text: string, phrase: string): number {
  return text.split(phrase).length - 1;
}

export function hasWholePhrase(text: string, phrase: string): boolean {
  for (let at = text.indexOf(phrase); at >= 0; at = text.indexOf(phrase, at + 1)) {
    if (!/[\p{L}\p{N}]/u.test(text.charAt(at - 1) + text.charAt(at + phrase.length))) return true;
  }
  return false;
}

/** The parts between dividers. Null if two dividers hold nothing between them. */
export function divided(text: string, divider: string): string[] | null {
  const parts = text.split(divider).map((part) => part.trim());
  return parts.slice(1, -1).includes("") ? null : parts.filter(Boolean);
}
