import { sha256 } from "@drift/input/content-hash";
import { MAX_DOWNLOAD_BYTES, requestHash } from "./channel.ts";
import type { Batches, BatchState, Prompt, Reply } from "./provider.ts";
import { ProviderError } from "./provider-error.ts";
import { readReply } from "./read-reply.ts";
import type { Redactor } from "./redactor.ts";
import type { BatchApi, Vendor } from "./vendor.ts";

type Prompts = Map<string, Prompt>;

/** Room for a request's id and the fields around its body. */
const ENVELOPE_BYTES = 300;
/** Generous sizes for the fields around an answer, and for a token of text or of signed thinking. */
const RESULT_BYTES = 1500;
const BYTES_A_TOKEN = 8;

export function openBatches(vendor: Vendor, api: BatchApi, maxTokens: number, redactor: Redactor): Batches {
  // Results that were too large to download would be paid for and never stored.
  const resultBytes = (RESULT_BYTES + maxTokens * BYTES_A_TOKEN) * (api.resultCopies ?? 1);
  const maxRequests = Math.min(api.maxRequests, Math.ceil(MAX_DOWNLOAD_BYTES / resultBytes));

  function split(prompts: Prompts): Prompts[] {
    const parts: Prompts[] = [];
    let bytes = 0;
    for (const [key, prompt] of prompts) {
      const size = Buffer.byteLength(JSON.stringify(vendor.body(prompt))) + ENVELOPE_BYTES;
      let part = parts.at(-1);
      if (part === undefined || part.size === maxRequests || bytes + size > api.maxBytes) {
        part = new Map();
        parts.push(part);
        bytes = 0;
      }
      part.set(key, prompt);
      bytes += size;
    }
    return parts;
  }

  async function submit(label: string, prompts: Prompts): Promise<string> {
    if (split(prompts).length !== 1) {
      const error = `A batch holds from 1 to ${maxRequests} requests, in at most ${api.maxBytes / 1e6} MB.`;
      throw new ProviderError({ cause: "rejected", error });
    }
    const bodies = requestsOf(label, prompts).map(({ id, prompt }) => [id, vendor.body(prompt)] as const);
    const id = await api.create(tagOf(label), new Map(bodies));
    if (!id) throw new ProviderError({ cause: "bad_reply", error: "The reply names no batch." });
    return id;
  }

  async function collect(batchId: string, label: string, prompts: Prompts): Promise<BatchState> {
    const requests = requestsOf(label, prompts);
    const requestIds = requests.map(({ id }) => id);
    const ended = await api.results(batchId, requestIds).catch((error) => {
      throw error instanceof ProviderError && error.status === 404 ? unknownBatch() : error;
    });
    if (ended === null) return { state: "pending" };
    const replies = new Map<string, Reply>();
    for (const { id, key, prompt } of requests) {
      const result = ended.results.get(id);
      const received = result
        ? { status: result.status, headers: {}, text: JSON.stringify(result.json ?? null) }
        : ended.failure;
      if (received === undefined) continue;
      const request_hash = requestHash(api.path, api.version, vendor.body(prompt));
      replies.set(key, readReply({ request_hash, received }, prompt, vendor, redactor));
    }
    return { state: "ended", replies };
  }

  return {
    split,
    submit,
    collect,
    find: (label, prompts, since) => api.find(tagOf(label), prompts.size, since),
  };
}

function unknownBatch(): ProviderError {
  const error =
    "The vendor does not know the batch. Unless it was deleted, use the base_url and a key of the workspace or project that sent it.";
  return new ProviderError({ cause: "auth", error }, 404);
}

/** Hashed, because Anthropic allows an id only 64 letters, digits, hyphens and underscores. */
function tagOf(label: string): string {
  return `drift-${sha256(label).slice(0, 24)}`;
}

/** Ids and order follow from the keys alone, so another process can collect what this one submitted. */
function requestsOf(label: string, prompts: Prompts): { id: string; key: string; prompt: Prompt }[] {
  const tag = tagOf(label);
  return [...prompts]
    .map(([key, prompt]) => ({ id: `${tag}-${sha256(key).slice(0, 24)}`, key, prompt }))
    .sort((a, b) => (a.id < b.id ? -1 : 1));
}
