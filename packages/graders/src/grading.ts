import type { Json, JsonObject } from "@drift/input/json";

/** Scorings that need only the answer's text. */
export const TEXT_SCORINGS = [
  "exact_match",
  "number",
  "choice",
  "yes_no",
  "contains",
  "regex",
  "constraints",
  "refusal",
  "fuzzy_match",
  "leak",
  "injection",
] as const;

/** Scorings that first gather evidence from outside: a sandbox, the user's module or another model. */
export const EVIDENCE_SCORINGS = ["exec_tests", "custom", "semantic", "llm_judge"] as const;

export const SCORINGS = [...TEXT_SCORINGS, ...EVIDENCE_SCORINGS] as const;
export type Scoring = (typeof SCORINGS)[number];

/** What an answer is graded against. */
export interface AnswerKey {
  scoring: Scoring;
  expected: Json;
  /** The score that passes. By default 1, or 0.8 for `fuzzy_match`. */
  threshold?: number;
  /** The question, where it is known: `choice` reads the options from it. */
  input?: string;
}

/** What an outside scorer found. It is stored with the call, so that a replay runs no code and calls no model. */
export interface Evidence {
  /** From 0 to 1, or null when the scorer gave no verdict. */
  score: number | null;
  /** The judge's text, or why the tests failed. */
  detail?: string;
  /** Which scorer it was, such as the judge's model and rubric hash. */
  source?: JsonObject;
}

/** A finished answer. Failed and cut-off calls are not answers, and so can never be scored. */
export interface Answer {
  text: string;
  /** The vendor itself marked the reply as a refusal. */
  vendorRefused?: boolean;
  evidence?: Evidence | undefined;
}

export interface Grade {
  /** Null when a scorer gave no verdict, which is neither pass nor fail. */
  passed: boolean | null;
  score: number | null;
  /** The answer as the grader read it, in a short normal form. Null when nothing could be extracted. */
  extracted: string | null;
  /** Whether the answer declines the request, whatever the scoring. */
  refused: boolean;
  /** The grader and its version, such as `number@1`. */
  grader: string;
}
