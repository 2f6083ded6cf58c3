import { randomUUID } from "node:crypto";
import { isWrittenMap, spelt } from "@drift/input/spelt";

/** A whole string, which is passed over, or a number. */
const TOKEN = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|-?\d[\d.eE+-]*/g;
const JSON_NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:e[+-]?\d+)?$/i;
const MARK = randomUUID();

/**
 * Before Node 22, JSON.parse cannot show a number's source, and `2.50` would come back as 2.5.
 * So such numbers go through it as marked strings.
 */
export function markSpellings(json: string): string {
  return json.replace(TOKEN, (token) =>
    token.startsWith('"') || String(Number(token)) === token || !JSON_NUMBER.test(token)
      ? token
      : `"${MARK}${token}"`,
  );
}

export function restoreSpellings(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(restoreSpellings);
  if (isWrittenMap(value)) {
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, restoreSpellings(inner)]));
  }
  if (typeof value !== "string" || !value.startsWith(MARK)) return value;
  const text = value.slice(MARK.length);
  return Number.isFinite(Number(text)) ? spelt(text, Number(text)) : text;
}
