import type Anthropic from "@anthropic-ai/sdk";
import type { Channel } from "../channel.ts";
import { textAt, valueAt } from "../json-fields.ts";
import { CLOCK_MARGIN_MS, incompleteResults, RESULTS_GONE, resultLines } from "../result-lines.ts";
import { through } from "../sdk-options.ts";
import type { BatchApi, BatchResults } from "../vendor.ts";

type Batch = Anthropic.Messages.MessageBatch;

/** A result names its error's type; a live call would have had this status. */
const ERROR_STATUS = new Map<string | null, number>([
  ["invalid_request_error", 400],
  ["authentication_error", 401],
  ["billing_error", 402],
  ["permission_error", 403],
  ["not_found_error", 404],
  ["request_too_large", 413],
  ["rate_limit_error", 429],
  ["timeout_error", 504],
  ["overloaded_error", 529],
]);

export function anthropicBatches(client: Anthropic, channel: Channel): BatchApi {
  const { batches } = client.messages;

  /** By its path and not by `results_url`, which a gateway leaves pointing at the vendor. */
  async function download({ id, archived_at }: Batch): Promise<Map<string, unknown> | null> {
    if (archived_at) return null;
    const path = `/v1/messages/batches/${encodeURIComponent(id)}/results`;
    return resultLines(
      channel.demand(async (fetch) => (await client.get(path, through(fetch)).asResponse()).text()),
    );
  }

  /** A batch has no label, and shows the ids of its requests only once it has ended. */
  async function find(tag: string, count: number, since: Date): ReturnType<BatchApi["find"]> {
    const candidates: Batch[] = [];
    await channel.demand(async (fetch, lastJson) => {
      const page = await batches.list({ limit: 100 }, through(fetch));
      if (!Array.isArray(valueAt(lastJson(), "data"))) throw new Error("it is not a list of batches");
      for await (const batch of page) {
        const after = Date.parse(batch.created_at) - since.getTime();
        if (after < -CLOCK_MARGIN_MS) break;
        if (sizeOf(batch) === count && after <= CLOCK_MARGIN_MS) candidates.push(batch);
      }
    });
    for (const batch of candidates.filter(hasEnded)) {
      const lines = await download(batch);
      if (lines?.size === 0) throw incompleteResults();
      if (lines?.keys().next().value?.startsWith(tag)) return { id: batch.id };
    }
    return candidates.every(hasEnded) ? null : "undecided";
  }

  async function results(id: string): Promise<BatchResults | null> {
    const batch = await channel.demand((fetch) => batches.retrieve(id, {}, through(fetch)));
    if (!hasEnded(batch)) return null;
    const lines = await download(batch);
    if (lines === null) return { results: new Map(), failure: RESULTS_GONE };
    if (lines.size < sizeOf(batch)) throw incompleteResults();
    return { results: servedResults(lines) };
  }

  return {
    maxRequests: 100_000,
    maxBytes: 256e6,
    path: "/v1/messages/batches",
    create: (_tag, bodies) =>
      channel.demand(async (fetch) => {
        const requests = [...bodies].map(([custom_id, body]) => ({
          custom_id,
          params: body as unknown as Anthropic.MessageCreateParamsNonStreaming,
        }));
        return textAt(await batches.create({ requests }, through(fetch)), "id");
      }),
    find,
    results,
  };
}

function hasEnded(batch: Batch): boolean {
  return batch.processing_status === "ended";
}

/** The results have a line for every request, whether it was served or not. */
function sizeOf(batch: Batch): number {
  return Object.values(batch.request_counts).reduce((sum, part) => sum + part, 0);
}

function servedResults(lines: Map<string, unknown>): BatchResults["results"] {
  const results: BatchResults["results"] = new Map();
  for (const [id, line] of lines) {
    const type = textAt(line, "result", "type");
    if (type === "errored") {
      const json = valueAt(line, "result", "error");
      results.set(id, { status: ERROR_STATUS.get(textAt(json, "error", "type")) ?? 500, json });
    } else if (type !== "expired" && type !== "canceled") {
      results.set(id, { status: 200, json: valueAt(line, "result", "message") });
    }
  }
  return results;
}
