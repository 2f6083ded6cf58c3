import type { AnsweredReply } from "./provider.ts";

type StopReasons = ReadonlyMap<string | null, AnsweredReply["outcome"]>;

/** Anthropic's `stop_reason`. */
export const ANTHROPIC_STOPS: StopReasons = new Map([
  ["end_turn", "answered"],
  ["stop_sequence", "answered"],
  ["max_tokens", "cut_off"],
  ["model_context_window_exceeded", "cut_off"],
  ["refusal", "refused"],
]);

/** The `finish_reason` of OpenAI and compatible servers. */
export const OPENAI_STOPS: StopReasons = new Map([
  ["stop", "answered"],
  // Together's and Text Generation Inference's words for a normal end.
  ["eos", "answered"],
  ["eos_token", "answered"],
  ["stop_sequence", "answered"],
  ["length", "cut_off"],
  // Mistral's word for a full context window.
  ["model_length", "cut_off"],
  ["content_filter", "refused"],
]);

/** Google's `finishReason`. */
export const GOOGLE_STOPS: StopReasons = new Map([
  ["STOP", "answered"],
  ["MAX_TOKENS", "cut_off"],
  ["CONTINUATION", "cut_off"],
  ["SAFETY", "refused"],
  ["RECITATION", "refused"],
  ["BLOCKLIST", "refused"],
  ["PROHIBITED_CONTENT", "refused"],
  ["SPII", "refused"],
]);

/** Google's `finishReason`, with status 200, for an account that it has limited or disabled. */
export const ACCOUNT_BLOCKED = "PUP_LIMITED_DISABLED";
