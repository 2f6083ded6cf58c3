import { sha256 } from "@drift/input/content-hash";
import { requestHash } from "./channel.ts";
import type { Batches, BatchState, Prompt, Reply } from "./provider.ts";
import { ProviderError } from "./provider-error.ts";
import { readReply } from "./read-reply.ts";
import type { Redactor } from "./redactor.ts";
import type { BatchApi, Vendor } from "./vendor.ts";

type Prompts = Map<string, Prompt>;

/** Room for a request's id and the fields around its body. */
const ENVELOPE_BYTES = 300;

export function openBatches(vendor: Vendor, api: BatchApi, redactor: Redactor): Batches {
  function split(prompts: Prompts): Prompts[] {
    const parts: Prompts[] = [];
    let bytes = 0;
    for (const [key, prompt] of prompts) {
      const size = Buffer.byteLength(JSON.stringify(vendor.body(prompt))) + ENVELOPE_BYTES;
      let part = parts.at(-1);
      if (part === undefined || part.size === api.maxRequests || bytes + size > api.maxBytes) {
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
      const error = `A batch holds from 1 to ${api.maxRequests} requests, in at most ${api.maxBytes / 1e6} MB.`;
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
    const ended = await api.results(batchId, requestIds);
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
