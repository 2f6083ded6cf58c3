import { canonicalJson } from "@drift/graders/find-json";
import { InputError } from "@drift/input/input-error";
import type { JsonObject } from "@drift/input/json";
import { isJsonObject } from "@drift/input/parse-json";
import { buildSuite, type SuiteCase } from "@drift/suite/build-suite";
import { DISCOVERED_TAG } from "@drift/suite/discovered";
import type { Item } from "@drift/suite/suite";
import type { Find } from "./discovery.ts";
import { LONGEST_CASE, type SeedGroup } from "./seed-groups.ts";

/** The proposer's text and key, as a suite's case. Null if it is none. How it is scored comes from the seed alone. */
export function toCandidate(proposal: JsonObject, [example]: SeedGroup): Find["case"] | null {
  const { input, expected, choices = example.choices, rationale, scoring = example.scoring } = proposal;
  const length = canonicalJson(proposal)?.length ?? Number.POSITIVE_INFINITY;
  if (typeof input !== "string" || scoring !== example.scoring || length > 2 * LONGEST_CASE) return null;
  const { block, threshold, options } = example;
  const written: SuiteCase = {
    ...(block !== null && { block }),
    input,
    ...(example.choices && { choices: choices as string[] }),
    expected,
    scoring: example.scoring,
    ...(threshold !== undefined && { threshold }),
    ...(isJsonObject(options?.model_params) && { model_params: options.model_params }),
    tags: [DISCOVERED_TAG],
    ...(typeof rationale === "string" && { notes: rationale }),
  };
  try {
    const item = buildSuite("proposal", [written]).items[0] as Item;
    return { id: item.id, ...written, expected: item.expected };
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}
