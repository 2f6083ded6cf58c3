import type { JsonObject } from "@drift/input/json";
import type { AnsweredReply, Prompt, Usage } from "./provider.ts";
import type { Failure } from "./provider-error.ts";
import type { Fetch } from "./sdk-options.ts";

/** A vendor's reply in common terms. */
export interface Reading {
  /** Null unless the stop reason is on the vendor's allow-list. */
  outcome: AnsweredReply["outcome"] | null;
  text: string;
  stop: string | null;
  model: string | null;
  fingerprint?: string | null;
  usage: Usage | null;
}

export interface ListedModel {
  id: string;
  ends_at: string | null;
}

/** What an ended batch holds for each request that was served, by its id. */
export interface BatchResults {
  results: Map<string, { status: number; json: unknown }>;
  /** Why the others have no result, unless they simply expired or were cancelled. */
  failure?: Failure | undefined;
}

export interface BatchApi {
  maxRequests: number;
  maxBytes: number;
  /** How often the download holds each result, if more than once. */
  resultCopies?: number;
  /** The endpoint and API version that a request in a batch is hashed under. */
  path: string;
  version?: string;
  /** `tag` names the submission, and begins the id of each of its requests. */
  create(tag: string, bodies: Map<string, JsonObject>): Promise<string | null>;
  find(tag: string, count: number, since: Date): Promise<{ id: string } | "undecided" | null>;
  /** Null until the batch has ended. */
  results(id: string, requestIds: string[]): Promise<BatchResults | null>;
}

/** What differs between the vendors' protocols. */
export interface Vendor {
  body(prompt: Prompt): JsonObject;
  send(body: JsonObject, fetch: Fetch): Promise<unknown>;
  /** Null for a reply that holds no message. */
  read(json: unknown): Reading | null;
  /** Every model that the key can call, under the name it would be called by. */
  listModels(): Promise<ListedModel[]>;
  batchApi: BatchApi | null;
}

/** Leaves out the details that are absent or zero, which is most of them on most calls. */
export function usageOf(
  input: number | null,
  output: number | null,
  details: Partial<Record<"cache_read" | "cache_write" | "reasoning", number | null>>,
): Usage | null {
  if (input === null && output === null) return null;
  const usage: Usage = { input, output };
  if (details.cache_read) usage.cache_read = details.cache_read;
  if (details.cache_write) usage.cache_write = details.cache_write;
  if (details.reasoning) usage.reasoning = details.reasoning;
  return usage;
}
