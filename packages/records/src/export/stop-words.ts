import type { AnsweredReply } from "@drift/providers/provider";

type Outcome = AnsweredReply["outcome"];

/** Anthropic's `stop_reason`, OpenAI's `finish_reason` and Google's `finishReason`, and drift's own words. */
const CUT_OFF =
  /^(?:cut.?off|length|max.?(?:output.?|completion.?)?tokens|model.?context.?window.?exceeded|truncated|incomplete)$/i;
const REFUSED = /^(?:refus(?:ed|al)|content.?filter|safety|prohibited.?content|blocklist|spii|recitation)$/i;

/** What the `stop` column says of a reply. */
export function outcomeOfStop(stop: string | null): Outcome {
  if (CUT_OFF.test(stop ?? "")) return "cut_off";
  return REFUSED.test(stop ?? "") ? "refused" : "answered";
}

/** The vendor's word where that gives the outcome back. OpenAI's refusals, for one, end in a plain `stop`. */
export function stopOfOutcome(outcome: Outcome, stop: string | null): string | null {
  return outcomeOfStop(stop) === outcome ? stop : outcome;
}
