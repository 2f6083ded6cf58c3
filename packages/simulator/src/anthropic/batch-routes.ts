import { BadRequest } from "../bad-request.ts";
import {
  BATCH_WINDOW_MS,
  type Batch,
  type BatchEntry,
  type BatchQueue,
  countResults,
} from "../batch-queue.ts";
import { toJsonLines } from "../json-lines.ts";
import { page } from "../page.ts";
import { randomId } from "../random-id.ts";
import { type Incoming, notFound, type Route, type Routed, readJson } from "../vendor.ts";
import { anthropicError } from "./error.ts";
import { type MessageRequest, message, readMessageRequest } from "./message.ts";

const CUSTOM_ID = /^[a-zA-Z0-9_-]{1,64}$/;

export function batchRoutes(queue: BatchQueue): Route[] {
  const newestFirst = () =>
    queue
      .list()
      .filter(({ vendor }) => vendor === "anthropic")
      .reverse();
  const find = (id: string) => newestFirst().find((batch) => batch.id === id);
  const results = new Map<string, string>();

  async function create(request: Incoming): Promise<Routed> {
    const { requests = [] } = readJson<{ requests?: { custom_id: string; params: MessageRequest }[] }>(
      request,
    );
    const entries = requests.map(({ custom_id, params }) => {
      if (!CUSTOM_ID.test(custom_id))
        throw new BadRequest(`custom_id: String should match ${CUSTOM_ID.source}`);
      return { key: custom_id, asking: readMessageRequest(params) };
    });
    return { body: describe(await queue.submit("anthropic", randomId("msgbatch_01", 22), entries), request) };
  }

  function list(request: Incoming): Routed {
    const found = page(
      newestFirst(),
      request.query.get("after_id"),
      Number(request.query.get("limit") ?? 20),
    );
    return { body: { ...found, data: found.data.map((batch) => describe(batch, request)) } };
  }

  function retrieve(request: Incoming, id: string): Routed {
    const batch = find(id);
    return batch ? { body: describe(batch, request) } : notFound(`Batch ${id}`);
  }

  function download(_: Incoming, id: string): Routed {
    const batch = find(id);
    if (!batch?.endedAt) return notFound(`The result of batch ${id}`);
    // Results may come in any order, so these never come in the order sent.
    const body =
      results.get(id) ?? toJsonLines(batch.entries.map((entry) => resultLine(entry, batch)).reverse());
    results.set(id, body);
    return { headers: { "content-type": "application/x-jsonl" }, body };
  }

  return [
    ["POST", /^\/v1\/messages\/batches$/, create],
    ["GET", /^\/v1\/messages\/batches$/, list],
    ["GET", /^\/v1\/messages\/batches\/([^/]+)$/, retrieve],
    ["GET", /^\/v1\/messages\/batches\/([^/]+)\/results$/, download],
  ];
}

function describe(batch: Batch, { root }: Incoming): object {
  const { id, createdAt, endedAt } = batch;
  return {
    id,
    type: "message_batch",
    processing_status: endedAt ? "ended" : "in_progress",
    request_counts: { processing: 0, succeeded: 0, errored: 0, canceled: 0, expired: 0, ...counts(batch) },
    created_at: createdAt,
    ended_at: endedAt,
    expires_at: new Date(createdAt.getTime() + BATCH_WINDOW_MS),
    archived_at: null,
    cancel_initiated_at: null,
    results_url: endedAt && `${root}/v1/messages/batches/${id}/results`,
  };
}

/** This API has no failed batch, only one in which every request errored. */
function counts(batch: Batch): Record<string, number> {
  if (batch.state === "pending") return { processing: batch.entries.length };
  if (batch.state === "failed") return { errored: batch.entries.length };
  const { succeeded, failed, unanswered } = countResults(batch);
  return { succeeded, errored: failed, expired: unanswered };
}

function resultLine(entry: BatchEntry, batch: Batch): object {
  const custom_id = entry.key;
  const result = batch.state === "failed" ? { fault: "server_error" as const } : entry.result;
  if (result === null) return { custom_id, result: { type: "expired" } };
  if ("fault" in result)
    return { custom_id, result: { type: "errored", error: anthropicError(result).body } };
  return { custom_id, result: { type: "succeeded", message: message(result, "batch") } };
}
