import { canonicalText } from "@drift/input/canonical-text";
import { LIMITS } from "@drift/input/limits";
import { normalText } from "./normal-text.ts";

const MOST_TRIED = 50;

interface Span {
  start: number;
  end: number;
}

/** The canonical text (RFC 8785) of a JSON value, or null for one that has none, such as 1e999. */
export function canonicalJson(value: unknown): string | null {
  try {
    return normalText(canonicalText(value));
  } catch {
    return null;
  }
}

/** The canonical text of the last JSON object or array in an answer. One in a code fence comes first. */
export function findJson(text: string, opener: "{" | "["): string | null {
  const spans = outermostSpans(text).filter(({ start }) => text[start] === opener);
  const tried = spans.slice(-MOST_TRIED).reverse();
  const fenced = tried.filter(({ start }) => /```\w*\s*$/.test(text.slice(Math.max(0, start - 20), start)));
  for (const { start, end } of new Set([...fenced, ...tried])) {
    try {
      return canonicalJson(JSON.parse(text.slice(start, end)));
    } catch {
      // Brackets in prose are not JSON; an earlier pair may be.
    }
  }
  return null;
}

/** Balanced brackets that no other pair holds, in one pass. A string ends with its line, as in JSON. */
export function outermostSpans(text: string): Span[] {
  const spans: Span[] = [];
  const open: number[] = [];
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    if (inString) {
      if (char === "\\") at++;
      else if (char === '"' || char === "\n") inString = false;
    } else if (char === '"') inString = open.length > 0;
    else if (char === "{" || char === "[") {
      if (open.push(at) > LIMITS.nesting) return spans;
    } else if (char === "}" || char === "]") {
      const start = open.pop();
      if (start === undefined) continue;
      while ((spans.at(-1)?.start ?? -1) > start) spans.pop();
      spans.push({ start, end: at + 1 });
    }
  }
  return spans;
}
