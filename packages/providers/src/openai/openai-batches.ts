import type { JsonObject } from "@drift/input/json";
import type OpenAI from "openai";
import type { Channel } from "../channel.ts";
import { failureCause } from "../failure-cause.ts";
import { countAt, textAt, valueAt } from "../json-fields.ts";
import type { Failure } from "../provider-error.ts";
import { CLOCK_MARGIN_MS, incompleteResults, RESULTS_GONE, resultLines } from "../result-lines.ts";
import { through } from "../sdk-options.ts";
import type { BatchApi, BatchResults } from "../vendor.ts";

const ENDPOINT = "/v1/chat/completions";
const ENDED = new Set(["completed", "failed", "expired", "cancelled"]);
const NEVER_SERVED = new Set<string | null>(["batch_expired", "batch_cancelled"]);

export function openaiBatches(client: OpenAI, channel: Channel): BatchApi {
  const create = (tag: string, bodies: Map<string, JsonObject>) =>
    channel.demand(async (fetch) => {
      const lines = [...bodies].map(
        ([custom_id, body]) => `${JSON.stringify({ custom_id, method: "POST", url: ENDPOINT, body })}\n`,
      );
      const file = new File([lines.join("")], `${tag}.jsonl`);
      const { id } = await client.files.create({ file, purpose: "batch" }, through(fetch));
      const batch = await client.batches.create(
        { input_file_id: id, endpoint: ENDPOINT, completion_window: "24h", metadata: { label: tag } },
        through(fetch),
      );
      return textAt(batch, "id");
    });

  const find = (tag: string, _count: number, since: Date) =>
    channel.demand(async (fetch, lastJson) => {
      const first = await client.batches.list({ limit: 100 }, through(fetch));
      for await (const { data } of first.iterPages()) {
        if (!Array.isArray(valueAt(lastJson(), "data"))) throw new Error("it is not a list of batches");
        const ours = data.find((batch) => batch.metadata?.label === tag);
        if (ours) return { id: ours.id };
        // The newest come first.
        if (data.every((batch) => batch.created_at * 1000 < since.getTime() - CLOCK_MARGIN_MS)) break;
      }
      return null;
    });

  async function download(fileId: string | undefined): Promise<Map<string, unknown> | null> {
    if (!fileId) return new Map();
    return resultLines(
      channel.demand(async (fetch) => (await client.files.content(fileId, through(fetch))).text()),
    );
  }

  async function results(id: string): Promise<BatchResults | null> {
    const batch = await channel.demand((fetch) => client.batches.retrieve(id, through(fetch)));
    if (!ENDED.has(batch.status)) return null;
    const output = await download(batch.output_file_id);
    const errors = await download(batch.error_file_id);
    const lines = [...(errors ?? []), ...(output ?? [])];
    if (output === null) return { results: servedResults(lines), failure: RESULTS_GONE };
    if (output.size < (batch.request_counts?.completed ?? 0)) throw incompleteResults();
    return {
      results: servedResults(lines),
      failure: batch.status === "failed" ? whyFailed(batch) : undefined,
    };
  }

  return { maxRequests: 50_000, maxBytes: 200e6, path: "/v1/batches", create, find, results };
}

function servedResults(lines: [string, unknown][]): BatchResults["results"] {
  const results: BatchResults["results"] = new Map();
  for (const [id, line] of lines) {
    if (NEVER_SERVED.has(textAt(line, "error", "code"))) continue;
    const json = valueAt(line, "response", "body") ?? { error: valueAt(line, "error") };
    results.set(id, { status: countAt(line, "response", "status_code") ?? 500, json });
  }
  return results;
}

function whyFailed(batch: OpenAI.Batch): Failure {
  const { code = "", message = "no reason was given" } = batch.errors?.data?.[0] ?? {};
  // Too many tokens are queued for the account, which passes as other batches end.
  const status = code === "token_limit_exceeded" ? 429 : 400;
  return { cause: failureCause(status, `${code} ${message}`), error: `The batch failed: ${message}` };
}
