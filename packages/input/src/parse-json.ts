import { InputError, type Place } from "./input-error.ts";
import type { Json, JsonObject } from "./json.ts";
import { LIMITS } from "./limits.ts";

/** Parses JSON that a user supplied. `fix` ends the message when it is not JSON. */
export function parseJson(text: string, place: Place, fix: string): Json {
  let value: Json;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new InputError(`this is not valid JSON (${(error as Error).message}). ${fix}`, place);
  }
  if (isNestedBeyond(value, LIMITS.nesting)) {
    throw new InputError(`the JSON is nested past the limit of ${LIMITS.nesting} levels. Flatten it.`, place);
  }
  return value;
}

export function isJsonObject(value: Json | undefined): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isNestedBeyond(value: Json, levels: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isNestedBeyond(inner, levels - 1));
}
