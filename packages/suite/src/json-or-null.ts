import { InputError } from "@drift/input/input-error";
import type { Json } from "@drift/input/json";
import { parseJson } from "@drift/input/parse-json";

/** Null for text that is not JSON, or is nested past the limit. */
export function jsonOrNull(text: string): Json {
  try {
    return parseJson(text, { file: "" }, "");
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}
