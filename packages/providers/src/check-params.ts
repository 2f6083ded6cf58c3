import { objectAt } from "./json-fields.ts";
import type { ModelSettings } from "./provider.ts";

const USE_MAX_TOKENS = "Set max_tokens on the arm instead, so that the budget counts it.";
const USE_REPEATS = "Use repeats instead: each answer is a request of its own.";
const FROM_THE_SUITE = "Remove it: the prompt comes from the suite.";

const RESERVED = new Map([
  ["model", "Set model on the arm instead."],
  ["messages", FROM_THE_SUITE],
  ["contents", FROM_THE_SUITE],
  ["stream", "Remove it: replies are read whole."],
  ["max_tokens", USE_MAX_TOKENS],
  ["max_completion_tokens", USE_MAX_TOKENS],
  ["maxOutputTokens", USE_MAX_TOKENS],
  ["max_output_tokens", USE_MAX_TOKENS],
  ["workspace_id", "Use a key that belongs to one workspace instead: params are published."],
  ["n", USE_REPEATS],
  ["candidateCount", USE_REPEATS],
  ["candidate_count", USE_REPEATS],
]);

/** What is wrong with an arm's `params`, and the fix; null if nothing is. */
export function checkParams({ params }: Pick<ModelSettings, "params">): string | null {
  for (const [name, value] of Object.entries({ ...params, ...objectAt(params, "generationConfig") })) {
    const fix = RESERVED.get(name);
    const isDefault = name === "stream" ? value === false : fix === USE_REPEATS && value === 1;
    if (fix && !isDefault) return `params cannot set "${name}". ${fix}`;
  }
  return null;
}
