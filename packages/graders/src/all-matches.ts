/** Every match of a global pattern that cannot match nothing. `matchAll` copies the pattern, which costs more than a short search. */
export function allMatches(pattern: RegExp, text: string): RegExpExecArray[] {
  return mapMatches(pattern, text, (match) => match);
}

/** Keeps only what `read` makes of each match, as a match with its groups takes half a kilobyte. */
export function mapMatches<T>(pattern: RegExp, text: string, read: (match: RegExpExecArray) => T): T[] {
  const results: T[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) results.push(read(match));
  return results;
}
