import type { JsonObject } from "@drift/input/json";
import { textAt, tryJson } from "./json-fields.ts";

/** An enum inside an object, which is the one form that all three vendors enforce. */
export function choiceSchema(choices: string[]): JsonObject {
  return {
    type: "object",
    properties: { choice: { type: "string", enum: choices } },
    required: ["choice"],
    additionalProperties: false,
  };
}

/** The choice that the text makes, or null. A server that ignores the schema may give it bare. */
export function readChoice(text: string, choices: string[]): string | null {
  const said = textAt(tryJson(text), "choice") ?? text.trim();
  if (choices.includes(said)) return said;
  const alike = choices.filter((choice) => choice.toLowerCase() === said.toLowerCase());
  return alike.length === 1 ? (alike[0] ?? null) : null;
}
