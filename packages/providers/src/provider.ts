import type { JsonObject } from "@drift/input/json";

export const PROVIDER_NAMES = ["anthropic", "openai", "google", "openai-compatible"] as const;
export type ProviderName = (typeof PROVIDER_NAMES)[number];

/** Everything about a model's calls that the user chooses and that may change its answers. */
export interface ModelSettings {
  provider: ProviderName;
  model: string;
  base_url?: string;
  system?: string;
  max_tokens: number;
  /** The vendor's own request fields, passed through. */
  params?: JsonObject;
}

export interface Turn {
  role: "user" | "assistant";
  text: string;
}

export interface Prompt {
  input: string;
  /** The conversation before `input`. */
  history?: Turn[];
  /** Forces one of these through structured output. The reply's text is then the choice alone. */
  choices?: string[];
}

/** Token counts in one meaning for every vendor: `input` includes cached tokens, `output` includes thinking. */
export interface Usage {
  input: number | null;
  output: number | null;
  cache_read?: number;
  cache_write?: number;
  reasoning?: number;
}

/** US$ a million tokens. */
export interface Price {
  input: number;
  output: number;
  cache_read?: number;
  cache_write?: number;
  /** What the whole call costs instead once its input passes `above` tokens. */
  long_prompt?: { above: number; price: Price };
}

/** Asking again may help. */
export type PassingCause = "network" | "timeout" | "rate_limit" | "provider" | "bad_reply";
/** Every further call of the arm would fail the same way. */
export type FatalCause = "auth" | "wrong_address" | "quota" | "retired";
/** `rejected` is this one request's fault, such as a prompt that is too long. */
export type FailureCause = PassingCause | FatalCause | "rejected";

/** The fields of a reply are stored as they are, so they hold no key and no account detail. */
interface Exchange {
  /** Covers the canonical body, the path and the API version, as sent. Null if nothing was sent. */
  request_hash: string | null;
  status: number | null;
  /** Allow-listed response headers. */
  headers: Record<string, string>;
  /** The response body as received, less what `redacted` lists. */
  body: string | null;
  redacted?: string[];
  served_model: string | null;
  system_fingerprint?: string;
  usage: Usage | null;
}

export interface AnsweredReply extends Exchange {
  /** `refused` is the vendor's own flag, and is an answer. `cut_off` is kept and costed, but never graded. */
  outcome: "answered" | "refused" | "cut_off";
  text: string;
  /** The vendor's own word for why the model stopped. */
  stop: string | null;
}

export interface FailedReply extends Exchange {
  outcome: "failed";
  cause: FailureCause;
  error: string;
  retry_after_ms?: number;
}

export type Reply = AnsweredReply | FailedReply;

export type ModelStatus =
  | { state: "listed"; ends_at: string | null }
  | { state: "missing"; similar: string[] }
  | { state: "unknown"; cause: FailureCause; error: string };

export type BatchState =
  | { state: "pending" }
  /** Ended, expired or failed. A request with no reply here was not answered and not billed. */
  | { state: "ended"; replies: Map<string, Reply> };

/** A vendor's batch API. Its methods throw `ProviderError`. */
export interface Batches {
  /** Divides the prompts into as few submissions as the vendor's limits allow. */
  split(prompts: Map<string, Prompt>): Map<string, Prompt>[];
  /**
   * `label` is unique to this submission, so that `find` can recover its id after a crash.
   * The batch may exist even though this throws: ask `find` before submitting the prompts again.
   */
  submit(label: string, prompts: Map<string, Prompt>): Promise<string>;
  /**
   * The id of the batch submitted under `label` at about `since`; null if there is certainly none;
   * "undecided" while a candidate cannot yet be told apart from somebody else's batch.
   */
  find(
    label: string,
    prompts: Map<string, Prompt>,
    since: Date,
  ): Promise<{ id: string } | "undecided" | null>;
  collect(id: string, label: string, prompts: Map<string, Prompt>): Promise<BatchState>;
}

export interface Provider {
  /** One attempt. It never retries and never throws: a failure is a reply too. */
  ask(prompt: Prompt, signal?: AbortSignal): Promise<Reply>;
  /** Asks the vendor about the model, which costs nothing. */
  modelStatus(): Promise<ModelStatus>;
  /** Null where the server has no batch API. */
  batches: Batches | null;
  /** Releases the connections. */
  close(): Promise<void>;
}

export interface Connection {
  /** Null for a server that needs none. */
  apiKey: string | null;
  /** For one attempt, from the request to the last byte of the reply. */
  timeoutMs: number;
}
