import type { Json, JsonObject } from "@drift/input/json";
import { isJsonObject } from "@drift/input/parse-json";
import type { Turn } from "@drift/providers/provider";
import type { Target } from "./judge-prompt.ts";

/** As much of a suite's item as a judge or a labeller is shown. */
export interface JudgedItem {
  input?: string | undefined;
  history?: Turn[] | undefined;
  expected?: Json | undefined;
  options?: JsonObject | undefined;
}

/** The criteria are `options.rubric` and `expected.rubric`. Any other `expected` is a reference answer. */
export function itemTarget({ expected, options }: JudgedItem): Target {
  const { rubric, ...rest } = isJsonObject(expected) ? expected : {};
  const criteria = [options?.rubric, rubric].map(asText).filter(Boolean).join("\n");
  const reference = rubric === undefined ? expected : Object.keys(rest).length > 0 ? rest : null;
  return { criteria: criteria || undefined, reference: asText(reference) || undefined };
}

export function itemQuestion({ input = "", history = [] }: JudgedItem): string {
  if (history.length === 0) return input;
  return [...history, { role: "user", text: input }].map(({ role, text }) => `${role}: ${text}`).join("\n\n");
}

function asText(value: Json | undefined): string {
  if (value === undefined || value === null) return "";
  return typeof value === "string" ? value.trim() : JSON.stringify(value, null, 2);
}
