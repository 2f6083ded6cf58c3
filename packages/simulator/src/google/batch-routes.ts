import { BadRequest } from "../bad-request.ts";
import { type Batch, type BatchEntry, type BatchQueue, countResults } from "../batch-queue.ts";
import { fromJsonLines, toJsonLines } from "../json-lines.ts";
import type { ModelHost } from "../model-host.ts";
import { randomId } from "../random-id.ts";
import { type Incoming, notFound, type Route, type Routed, readJson } from "../vendor.ts";
import { googleError } from "./error.ts";
import { newFileName } from "./file-routes.ts";
import { type ContentRequest, generatedContent, readContentRequest } from "./generate-content.ts";
import { tokenPage } from "./token-page.ts";

/** A file's lines are named by `key`, and inline requests by `metadata`. Both are handed back. */
interface Line {
  request: ContentRequest;
  key?: string;
  metadata?: object;
}

interface Submission {
  displayName?: string;
  inputConfig?: { fileName?: string; requests?: { requests?: Line[] } };
}

interface Job {
  id: string;
  batch: Batch;
  model: string;
  submission: Submission;
  lines: Line[];
  output?: object;
}

const TYPE = "type.googleapis.com/google.ai.generativelanguage.v1main.GenerateContentBatch";
const STATES = { pending: "RUNNING", finished: "SUCCEEDED", expired: "EXPIRED", failed: "FAILED" };
/** Inside a batch an error is a google.rpc.Status, whose code is gRPC's and not HTTP's. */
const RPC_CODES: Record<string, number> = {
  INVALID_ARGUMENT: 3,
  NOT_FOUND: 5,
  RESOURCE_EXHAUSTED: 8,
  UNAVAILABLE: 14,
};

export function batchRoutes(host: ModelHost, queue: BatchQueue, files: Map<string, string>): Route[] {
  const newestFirst: Job[] = [];

  function readLines({ inputConfig: { fileName, requests } = {} }: Submission): Line[] {
    if (fileName === undefined) return requests?.requests ?? [];
    const text = files.get(fileName);
    if (text === undefined) throw new BadRequest(`No such file: ${fileName}`);
    return fromJsonLines(text);
  }

  async function create(request: Incoming, model: string): Promise<Routed> {
    if (!host.find(model)) return { fault: "retired" };
    const { batch: submission = {} } = readJson<{ batch?: Submission }>(request);
    const lines = readLines(submission);
    const entries = lines.map((line, index) => ({
      key: line.key ?? String(index),
      asking: readContentRequest(line.request, model),
    }));
    const batch = await queue.submit("google", randomId("batches/", 36).toLowerCase(), entries);
    const job = { id: batch.id, batch, model, submission, lines };
    newestFirst.unshift(job);
    return { body: operation(job) };
  }

  function retrieve(_: Incoming, id: string): Routed {
    const job = newestFirst.find((candidate) => candidate.id === id);
    if (!job) return notFound(id);
    // An expired job has no results to retrieve.
    if (job.batch.state === "finished") job.output ??= writeOutput(job, files);
    return { body: operation(job, job.output) };
  }

  const list = (request: Incoming) => ({
    body: tokenPage(request, "operations", newestFirst, (job) => operation(job)),
  });

  return [
    ["POST", /^\/v1beta\/models\/(.+):batchGenerateContent$/, create],
    ["GET", /^\/v1beta\/batches$/, list],
    ["GET", /^\/v1beta\/(batches\/[^/]+)$/, retrieve],
  ];
}

function operation({ id, batch, model, submission }: Job, output?: object): object {
  const { succeeded, failed, unanswered } = countResults(batch);
  return {
    name: id,
    metadata: {
      "@type": TYPE,
      name: id,
      model: `models/${model}`,
      displayName: submission.displayName,
      state: `BATCH_STATE_${STATES[batch.state]}`,
      createTime: batch.createdAt,
      updateTime: batch.endedAt ?? batch.createdAt,
      endTime: batch.endedAt ?? undefined,
      batchStats: {
        requestCount: String(batch.entries.length),
        successfulRequestCount: String(succeeded),
        failedRequestCount: String(failed),
        pendingRequestCount: String(unanswered),
      },
      output,
    },
    done: batch.endedAt ? true : undefined,
    response: output && { "@type": `${TYPE}Output`, ...output },
    error: batch.state === "failed" ? { code: 13, message: "The batch failed." } : undefined,
  };
}

function writeOutput({ batch, lines, submission }: Job, files: Map<string, string>): object {
  const results = batch.entries.map(({ result }, index) => {
    const { key, metadata } = lines[index] ?? {};
    return { key, metadata, ...outcome(result) };
  });
  if (!submission.inputConfig?.fileName) return { inlinedResponses: { inlinedResponses: results } };
  const responsesFile = newFileName();
  files.set(responsesFile, toJsonLines(results));
  return { responsesFile };
}

function outcome(result: BatchEntry["result"]): object {
  if (result && !("fault" in result)) return { response: generatedContent(result, undefined) };
  const { status, message, details } = googleError(result ?? { fault: "server_error" }).body.error;
  return { error: { code: RPC_CODES[status], message, details } };
}
