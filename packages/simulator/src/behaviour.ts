import type { Turn } from "@drift/providers/provider";

/** What a request asks, whichever vendor's words it came in. */
export interface Asking {
  model: string;
  system: string | null;
  /** The conversation before `input`. */
  turns: Turn[];
  input: string;
  /** Structured output: the reply's text is sent as this field of a JSON object. */
  choiceField: string | null;
  choices: string[] | null;
  maxTokens: number | null;
  /** The vendor's own request, for the fields that have no neutral name. */
  body: object;
}

export interface ModelRequest extends Asking {
  /** How often this model has met this prompt before: 0 the first time. Random failures do not count. */
  asked: number;
}

export interface ModelReply {
  text: string;
  /** By default `done`, or `cut_off` with the text shortened if it passes the request's cap. */
  stop?: "done" | "cut_off" | "refused";
  servedModel?: string;
  inputTokens?: number;
  /** Thinking included. */
  outputTokens?: number;
  reasoningTokens?: number;
}

/** Faults that each vendor reports with a status and an error body of its own. */
export type ErrorKind = "rate_limit" | "server_error" | "quota" | "bad_key" | "retired" | "rejected";
/** Faults that a client cannot see from the status. */
export type DamageKind = "error_in_200" | "html" | "half_json" | "stalled" | "dropped";

export interface Fault {
  fault: ErrorKind | DamageKind;
  /** For `rate_limit`. By default 1. */
  retryAfterSeconds?: number;
  /** In place of the vendor's usual status. */
  status?: number;
  /** In place of the vendor's usual words. */
  message?: string;
}

/**
 * How a model answers. A string is the text of a plain reply; await something to make a slow model.
 * @example ({ asked }) => (asked === 0 ? { fault: "rate_limit" } : "42")
 */
export type Behaviour = (request: ModelRequest) => Outcome | Promise<Outcome>;
type Outcome = string | ModelReply | Fault;

export interface ModelListing {
  answer?: Behaviour;
  /** By default, texts that share words lie close together. */
  embed?: (text: string) => number[];
  /** The announced end. From then on the model is retired. */
  endsAt?: Date;
}

export type ModelSpec = Behaviour | ModelListing;
