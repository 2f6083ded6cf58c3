import type { Json } from "@drift/input/json";
import { quote } from "@drift/input/quote";

/** An expected value as text. Null for a blank, a list or an object. */
export function expectedText(expected: Json | undefined): string | null {
  if (expected === undefined || typeof expected === "object") return null;
  return String(expected).trim() || null;
}

/** An expected value with JSON text parsed, since that is how a CSV cell holds a list or an object. */
export function expectedStructure(expected: Json): Json {
  if (typeof expected !== "string" || !/^\s*[[{]/.test(expected)) return expected;
  try {
    return JSON.parse(expected);
  } catch {
    return expected;
  }
}

/** A value as an error message quotes it. */
export function quoted(value: Json | undefined): string {
  if (typeof value === "string") return quote(value);
  if (Array.isArray(value)) return "a list";
  return value !== null && typeof value === "object" ? "an object" : String(value ?? "blank");
}
