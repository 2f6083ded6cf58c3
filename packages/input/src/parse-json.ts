import { InputError, type Place } from "./input-error.ts";
import type { Json, JsonObject } from "./json.ts";
import { LIMITS } from "./limits.ts";

/** Parses JSON that a user supplied. `fix` ends the message when it is not JSON. */
export function parseJson(text: string, place: Place, fix: string): Json {
  if (isNestedBeyond(text, LIMITS.nesting)) {
    throw new InputError(`the JSON is nested past the limit of ${LIMITS.nesting} levels. Flatten it.`, place);
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(
      `this is not valid JSON (${(error as Error).message.replace(/[\s\p{Cc}]+/gu, " ")}). ${fix}`,
      place,
    );
  }
}

export function isJsonObject(value: Json | undefined): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Checked on the text, because parsing a few megabytes of open brackets takes gigabytes. */
function isNestedBeyond(text: string, levels: number): boolean {
  let depth = 0;
  let inString = false;
  for (let at = 0; at < text.length && depth <= levels; at++) {
    const char = text[at];
    if (char === "\\") at += 1;
    else if (char === '"') inString = !inString;
    else if (!inString) depth += Number(char === "[" || char === "{") - Number(char === "]" || char === "}");
  }
  return depth > levels;
}
