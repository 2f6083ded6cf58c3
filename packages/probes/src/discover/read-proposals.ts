import { outermostSpans } from "@drift/graders/find-json";
import { visibleAnswer } from "@drift/graders/visible-answer";
import type { Json, JsonObject } from "@drift/input/json";
import { isJsonObject } from "@drift/input/parse-json";
import { jsonOrNull } from "@drift/suite/json-or-null";
import { parse } from "yaml";

const OTHER_NAMES = new Map([
  ["question", "input"],
  ["prompt", "input"],
  ["answer", "expected"],
  ["expected_answer", "expected"],
]);
/** Cases lie in a list, in an object, at most. */
const DEEPEST = 3;

/** The cases in a reply, whatever prose, fences or wrappers are around them. A broken one costs only itself. */
export function readProposals(reply: string): JsonObject[] {
  const text = visibleAnswer(reply);
  const found = inBrackets(text, DEEPEST);
  if (found.length > 0) return found;
  return casesIn(looseValue(/```\w*\n([^`]*)/.exec(text)?.[1] ?? text), DEEPEST);
}

function inBrackets(text: string, depth: number): JsonObject[] {
  if (depth === 0) return [];
  return outermostSpans(text).flatMap(({ start, end }) => {
    const span = text.slice(start, end);
    const value = jsonOrNull(span) ?? looseValue(span);
    return value === null ? inBrackets(span.slice(1, -1), depth - 1) : casesIn(value, DEEPEST);
  });
}

/** YAML takes what models get wrong in JSON: single quotes, bare keys and a comma too many. */
function looseValue(text: string): Json {
  try {
    return parse(text, { logLevel: "error", maxAliasCount: 0 });
  } catch {
    return null;
  }
}

function casesIn(value: Json, depth: number): JsonObject[] {
  if (depth === 0 || value === null || typeof value !== "object") return [];
  if (isJsonObject(value)) {
    const named = Object.entries(value).map(([key, field]) => [key.trim().toLowerCase(), field] as const);
    const renamed = named.map(([key, field]) => [OTHER_NAMES.get(key) ?? key, field] as const);
    // A key's own name goes before another name for it.
    const fields = Object.fromEntries([...renamed, ...named.filter(([key]) => !OTHER_NAMES.has(key))]);
    if ("input" in fields) return [fields];
  }
  return Object.values(value).flatMap((inner) => casesIn(inner, depth - 1));
}
