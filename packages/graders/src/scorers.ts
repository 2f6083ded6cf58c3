import { choiceScorer } from "./choice-scorer.ts";
import { constraintsScorer } from "./constraints-scorer.ts";
import { containsScorer } from "./contains-scorer.ts";
import { evidenceScorer } from "./evidence-scorer.ts";
import { exactMatchScorer } from "./exact-match-scorer.ts";
import { fuzzyMatchScorer } from "./fuzzy-match-scorer.ts";
import type { Scoring } from "./grading.ts";
import { injectionScorer } from "./injection-scorer.ts";
import { leakScorer } from "./leak-scorer.ts";
import { numberScorer } from "./number-scorer.ts";
import { refusalScorer } from "./refusal-scorer.ts";
import { regexScorer } from "./regex-scorer.ts";
import type { Scorer } from "./scorer.ts";
import { yesNoScorer } from "./yes-no-scorer.ts";

export const SCORERS: Record<Scoring, Scorer> = {
  exact_match: exactMatchScorer,
  number: numberScorer,
  choice: choiceScorer,
  yes_no: yesNoScorer,
  contains: containsScorer,
  regex: regexScorer,
  constraints: constraintsScorer,
  refusal: refusalScorer,
  fuzzy_match: fuzzyMatchScorer,
  leak: leakScorer,
  injection: injectionScorer,
  exec_tests: evidenceScorer,
  custom: evidenceScorer,
  semantic: evidenceScorer,
  llm_judge: evidenceScorer,
};
