import { distance } from "fastest-levenshtein";

/** Nothing this long is a misspelt name, and comparing it would take time. */
const LONGEST_NAME = 200;

/** Names that are no slip but another word for a key, and whose spelling would point to the wrong one. */
const SYNONYMS = new Map([["actions", "choices"]]);

/** The valid name that `name` is most likely a misspelling of, or null when none is close. */
export function nearestName(name: string, valid: Iterable<string>): string | null {
  if (name.length > LONGEST_NAME) return null;
  const typed = SYNONYMS.get(plain(name)) ?? plain(name);
  let nearest: string | null = null;
  let least = Number.POSITIVE_INFINITY;
  for (const candidate of valid) {
    const edits = editsBetween(typed, plain(candidate));
    if (edits < least) [nearest, least] = [candidate, edits];
  }
  return nearest;
}

function plain(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, "");
}

/** Infinite when the two are too far apart for one to be a slip for the other. */
function editsBetween(a: string, b: string): number {
  const edits = distance(a, b);
  // Two letters typed in the wrong order are one slip, and the likeliest: "modle" is "model", not "mode".
  if (edits === 2 && [...a].sort().join("") === [...b].sort().join("")) return 0.5;
  const shorter = Math.min(a.length, b.length);
  const isSlip = edits < shorter && edits <= Math.max(2, Math.floor(Math.max(a.length, b.length) / 3));
  const isPart = shorter >= 3 && (a.includes(b) || b.includes(a));
  return isSlip || isPart ? edits : Number.POSITIVE_INFINITY;
}
