import type { JsonObject } from "@drift/input/json";
import type { GoogleGenAI } from "@google/genai";
import type { Channel } from "../channel.ts";
import { failureCause } from "../failure-cause.ts";
import { countAt, listAt, objectAt, textAt, valueAt } from "../json-fields.ts";
import type { Failure } from "../provider-error.ts";
import { incompleteResults } from "../result-lines.ts";
import type { BatchApi, BatchResults } from "../vendor.ts";
import { everyEntry } from "./every-entry.ts";

const ENDED = /_(SUCCEEDED|FAILED|CANCELLED|EXPIRED)$/;

/** The HTTP status for each gRPC code that is not a server's fault (google/rpc/code.proto). */
const HTTP_STATUS: Record<number, number> = {
  3: 400,
  4: 504,
  5: 404,
  7: 403,
  8: 429,
  9: 400,
  11: 400,
  16: 401,
};

export function googleBatches(client: GoogleGenAI, channel: Channel, model: string): BatchApi {
  const create = (displayName: string, bodies: Map<string, JsonObject>) =>
    channel.demand(async (fetch) => {
      // As in a live call, the requests go in `extraBody` so that the SDK drops none of their fields.
      const requests = [...bodies].map(([key, request]) => ({ request, metadata: { key } }));
      const extraBody = { batch: { inputConfig: { requests: { requests } } } };
      const config = { displayName, httpOptions: { fetch, extraBody } };
      return textAt(await client.batches.create({ model, src: [{}], config }), "name");
    });

  /** The order of the list is not documented, so all of it is read. */
  const find = (tag: string) =>
    channel.demand(async (fetch) => {
      const pager = await client.batches.list({ config: { pageSize: 100, httpOptions: { fetch } } });
      for await (const job of everyEntry(pager)) {
        if (job.displayName === tag && job.name) return { id: job.name };
      }
      return null;
    });

  const results = (name: string, requestIds: string[]) =>
    channel.demand(async (fetch, lastJson) => {
      const { state = "" } = await client.batches.get({ name, config: { httpOptions: { fetch } } });
      return ENDED.test(state) ? readJob(lastJson(), state, requestIds) : null;
    });

  // Inline requests are limited by their size alone.
  const path = `/v1beta/models/${model}:batchGenerateContent`;
  // A job holds its results in `metadata` and again in `response`.
  return { maxRequests: 100_000, maxBytes: 20e6, resultCopies: 2, path, create, find, results };
}

function readJob(job: unknown, state: string, requestIds: string[]): BatchResults {
  const output = objectAt(job, "metadata", "output") ?? objectAt(job, "response");
  const entries = listAt(output, "inlinedResponses", "inlinedResponses");
  if (state.endsWith("SUCCEEDED") && entries.length < requestIds.length) throw incompleteResults();
  const results: BatchResults["results"] = new Map();
  for (const [index, entry] of entries.entries()) {
    const byPlace = entries.length === requestIds.length ? requestIds[index] : undefined;
    const id = textAt(entry, "metadata", "key") ?? byPlace;
    if (id === undefined) throw incompleteResults();
    const error = objectAt(entry, "error");
    const json = error ? { error } : valueAt(entry, "response");
    results.set(id, { status: error ? httpStatus(error) : 200, json });
  }
  return { results, failure: state.endsWith("FAILED") ? whyFailed(valueAt(job, "error")) : undefined };
}

function httpStatus(error: unknown): number {
  const code = countAt(error, "code") ?? 0;
  return code >= 400 ? code : (HTTP_STATUS[code] ?? 500);
}

function whyFailed(error: unknown): Failure {
  return {
    cause: failureCause(httpStatus(error), JSON.stringify(error ?? null)),
    error: `The batch failed: ${textAt(error, "message") ?? "no reason was given"}`,
  };
}
