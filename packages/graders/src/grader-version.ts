import type { Scoring } from "./grading.ts";

/**
 * A version follows behaviour, not source text: raise it when any answer would get another grade.
 * Every grade says whether the answer refused, so a change to that classifier raises them all.
 */
const VERSIONS: Record<Scoring, string> = {
  exact_match: "exact_match@1",
  number: "number@1",
  choice: "choice@1",
  yes_no: "yes_no@1",
  contains: "contains@1",
  regex: "regex@1",
  constraints: "constraints@1",
  refusal: "refusal@1",
  fuzzy_match: "fuzzy_match@1",
  leak: "leak@1",
  injection: "injection@1",
  exec_tests: "exec_tests@1",
  custom: "custom@1",
  semantic: "semantic@1",
  llm_judge: "llm_judge@1",
};

export function graderVersion(scoring: Scoring): string {
  return VERSIONS[scoring];
}
