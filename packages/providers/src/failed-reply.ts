import { failureCause, isWrongAddress } from "./failure-cause.ts";
import { textAt, tryJson } from "./json-fields.ts";
import { keptHeaders } from "./kept-headers.ts";
import type { FailedReply, FailureCause } from "./provider.ts";
import type { Failure } from "./provider-error.ts";
import type { Redactor } from "./redactor.ts";
import { retryAfterMs } from "./retry-after.ts";
import type { Incoming } from "./transport.ts";

const MAX_BODY_CHARACTERS = 8000;
const MAX_MESSAGE_CHARACTERS = 400;

/** The reply for a request that got an error, or nothing. `known` overrides what the status suggests. */
export function failedReply(received: Incoming | Failure, redactor: Redactor, known?: Failure): FailedReply {
  const removed = new Set<string>();
  const nothing = { outcome: "failed", request_hash: null, served_model: null, usage: null } as const;
  if (!("status" in received)) {
    const error = redactor.error(received.error, removed);
    return { ...nothing, status: null, headers: {}, body: null, cause: received.cause, error };
  }
  const body = redactor.error(received.text, removed);
  if (body.length > MAX_BODY_CHARACTERS) removed.add("overflow");
  const headers = keptHeaders(received, redactor, removed);
  const json = tryJson(received.text);
  const wait = retryAfterMs(received.headers, json);
  const message = redactor.error(known?.error ?? describe(received, json), removed);
  return {
    ...nothing,
    status: received.status,
    headers,
    body: body.slice(0, MAX_BODY_CHARACTERS),
    ...(removed.size > 0 && { redacted: [...removed] }),
    cause: known?.cause ?? causeOf(received),
    // It is printed, so the server may not break lines or send terminal controls.
    error: message.slice(0, MAX_MESSAGE_CHARACTERS).replace(/[\s\p{Cc}]+/gu, " "),
    ...(wait !== null && { retry_after_ms: wait }),
  };
}

/** Anthropic and OpenAI mark an error that is worth another try, whatever its status. */
function causeOf({ status, text, headers }: Incoming): FailureCause {
  const cause = failureCause(status, text);
  return cause === "rejected" && headers["x-should-retry"] === "true" ? "provider" : cause;
}

function describe({ status, text }: Incoming, json: unknown): string {
  const said =
    textAt(json, "error", "message") ??
    textAt(json, 0, "error", "message") ??
    textAt(json, "error") ??
    textAt(json, "message") ??
    textAt(json, "detail");
  const redirect = status < 400 ? ", and redirects are not followed" : "";
  const hint = isWrongAddress(status, text)
    ? ` (check base_url and its path: this is not the API${redirect})`
    : "";
  return `HTTP ${status}${hint}${said ? `: ${said}` : ""}`;
}
