import { BadRequest } from "../bad-request.ts";
import {
  BATCH_WINDOW_MS,
  type Batch,
  type BatchEntry,
  type BatchQueue,
  countResults,
} from "../batch-queue.ts";
import { fromJsonLines, toJsonLines } from "../json-lines.ts";
import { page } from "../page.ts";
import { randomId } from "../random-id.ts";
import { type Incoming, notFound, type Route, type Routed, readJson } from "../vendor.ts";
import { type ChatRequest, chatCompletion, readChatRequest, unixSeconds } from "./chat-completion.ts";
import { openaiError } from "./error.ts";

interface Submission {
  input_file_id: string;
  endpoint: string;
  completion_window: string;
  metadata?: Record<string, string>;
}

interface Job {
  id: string;
  batch: Batch;
  submission: Submission;
  resultFiles?: { output_file_id: string | null; error_file_id: string | null };
}

const STATUSES = { pending: "in_progress", finished: "completed", expired: "expired", failed: "failed" };
const OVER_LIMIT = {
  code: "token_limit_exceeded",
  message: "Enqueued token limit reached.",
  param: null,
  line: null,
};
const EXPIRED = { code: "batch_expired", message: "The completion window ended before this request ran." };

export function batchRoutes(queue: BatchQueue, files: Map<string, string>): Route[] {
  const newestFirst: Job[] = [];

  async function create(request: Incoming): Promise<Routed> {
    const submission = readJson<Submission>(request);
    const text = files.get(submission.input_file_id);
    if (text === undefined) throw new BadRequest(`No such file: ${submission.input_file_id}`);
    const lines = fromJsonLines<{ custom_id: string; url: string; body: ChatRequest }>(text);
    if (lines.some(({ url }) => url !== submission.endpoint)) {
      throw new BadRequest("The url of every request must match the batch's endpoint.");
    }
    const entries = lines.map(({ custom_id, body }) => ({ key: custom_id, asking: readChatRequest(body) }));
    const batch = await queue.submit("openai", randomId("batch_", 32), entries);
    const job = { id: batch.id, batch, submission };
    newestFirst.unshift(job);
    return { body: describe(job, files) };
  }

  function list({ query }: Incoming): Routed {
    const found = page(newestFirst, query.get("after"), Number(query.get("limit") ?? 20));
    return { body: { object: "list", ...found, data: found.data.map((job) => describe(job, files)) } };
  }

  function retrieve(_: Incoming, id: string): Routed {
    const job = newestFirst.find((candidate) => candidate.id === id);
    return job ? { body: describe(job, files) } : notFound(`Batch ${id}`);
  }

  return [
    ["POST", /^\/v1\/batches$/, create],
    ["GET", /^\/v1\/batches$/, list],
    ["GET", /^\/v1\/batches\/([^/]+)$/, retrieve],
  ];
}

function describe(job: Job, files: Map<string, string>): object {
  const { batch } = job;
  const { state, createdAt, endedAt } = batch;
  if (endedAt && state !== "failed") job.resultFiles ??= writeResults(batch.entries, endedAt, files);
  const { succeeded, failed, unanswered } = countResults(batch);
  return {
    id: job.id,
    object: "batch",
    metadata: null,
    ...job.submission,
    status: STATUSES[state],
    errors: state === "failed" ? { object: "list", data: [OVER_LIMIT] } : null,
    output_file_id: null,
    error_file_id: null,
    ...job.resultFiles,
    created_at: unixSeconds(createdAt),
    expires_at: unixSeconds(createdAt) + BATCH_WINDOW_MS / 1000,
    ...(endedAt && { [`${STATUSES[state]}_at`]: unixSeconds(endedAt) }),
    request_counts: {
      total: batch.entries.length,
      completed: succeeded,
      failed: failed + (state === "expired" ? unanswered : 0),
    },
  };
}

/** Answers go to one file and all else to another. Neither promises the order sent, so neither keeps it. */
function writeResults(entries: BatchEntry[], at: Date, files: Map<string, string>): Job["resultFiles"] {
  const lines = entries.map((entry) => resultLine(entry, at)).reverse();
  const store = (answered: boolean) => {
    const chosen = lines.filter(({ response }) => (response?.status_code === 200) === answered);
    if (chosen.length === 0) return null;
    const id = randomId("file-", 22);
    files.set(id, toJsonLines(chosen));
    return id;
  };
  return { output_file_id: store(true), error_file_id: store(false) };
}

function resultLine({ key, result }: BatchEntry, at: Date) {
  const line = { id: randomId("batch_req_", 32), custom_id: key };
  if (result === null) return { ...line, response: null, error: EXPIRED };
  const { status, body } =
    "fault" in result ? openaiError(result) : { status: 200, body: chatCompletion(result, at) };
  return { ...line, response: { status_code: status, request_id: randomId("req_", 32), body }, error: null };
}
