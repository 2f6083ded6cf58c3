import type { AnsweredReply } from "@drift/providers/provider";
import { ANTHROPIC_STOPS, GOOGLE_STOPS, OPENAI_STOPS } from "@drift/providers/stop-reasons";

type Outcome = AnsweredReply["outcome"];

const letters = (word: string | null): string => (word ?? "").toLowerCase().replace(/[^a-z]/g, "");

const OTHER_STOPS: [string, Outcome][] = [
  ["cut_off", "cut_off"],
  ["max_output_tokens", "cut_off"],
  ["max_completion_tokens", "cut_off"],
  ["truncated", "cut_off"],
  ["incomplete", "cut_off"],
  ["refused", "refused"],
];

/** The vendors' words, drift's own, and those that other tools write. */
const OUTCOMES = new Map(
  [...ANTHROPIC_STOPS, ...OPENAI_STOPS, ...GOOGLE_STOPS, ...OTHER_STOPS].map(([word, outcome]) => [
    letters(word),
    outcome,
  ]),
);

/** What the `stop` column says of a reply. */
export function outcomeOfStop(stop: string | null): Outcome {
  return OUTCOMES.get(letters(stop)) ?? "answered";
}

/** The vendor's word where that gives the outcome back. OpenAI's refusals, for one, end in a plain `stop`. */
export function stopOfOutcome(outcome: Outcome, stop: string | null): string | null {
  return outcomeOfStop(stop) === outcome ? stop : outcome;
}
