import { InputError, type Place } from "./input-error.ts";
import type { Json, JsonObject } from "./json.ts";
import { LIMITS } from "./limits.ts";
import { isWrittenMap } from "./spelt.ts";

export type Reviver = (key: string, value: unknown, context?: { source?: string }) => unknown;

/** Parses JSON that a user supplied. `fix` ends the message when it is not JSON. */
export function parseJson(text: string, place: Place, fix: string, reviver?: Reviver): Json {
  const excess = findExcess(text);
  if (excess) throw new InputError(`the JSON ${excess}`, place);
  try {
    return JSON.parse(text, reviver);
  } catch (error) {
    throw new InputError(
      `this is not valid JSON (${(error as Error).message.replace(/[\s\p{Cc}]+/gu, " ")}). ${fix}`,
      place,
    );
  }
}

export function isJsonObject(value: Json | undefined): value is JsonObject {
  return isWrittenMap(value);
}

/** Checked on the text, because parsing a few megabytes of brackets takes gigabytes. */
function findExcess(text: string): string | null {
  let depth = 0;
  let values = 0;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    if (char === "\\") at += 1;
    else if (char === '"') inString = !inString;
    else if (inString) continue;
    else if (char === "]" || char === "}") depth -= 1;
    else if (char === "[" || char === "{" || char === ",") {
      if (char !== "," && ++depth > LIMITS.nesting)
        return `is nested past the limit of ${LIMITS.nesting} levels. Flatten it.`;
      if (++values > LIMITS.jsonValues)
        return `is over the limit of ${LIMITS.jsonValues.toLocaleString("en")} values. Split it.`;
    }
  }
  return null;
}
