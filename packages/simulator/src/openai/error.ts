import { SIMULATED_ACCOUNT } from "../account.ts";
import type { ErrorKind } from "../behaviour.ts";
import type { ErrorDetail } from "../error-detail.ts";
import type { Outgoing } from "../vendor.ts";

export function openaiError(detail: ErrorDetail): Required<Outgoing> {
  const { fault, key = "", retryAfterSeconds = 1 } = detail;
  const limited = `Rate limit reached in organization ${SIMULATED_ACCOUNT.openaiOrganization} on requests per min.`;
  const errors: Record<ErrorKind, [status: number, type: string, code: string | null, message: string]> = {
    rate_limit: [429, "requests", "rate_limit_exceeded", limited],
    server_error: [503, "server_error", null, "The server had an error while processing your request."],
    quota: [429, "insufficient_quota", "insufficient_quota", "You exceeded your current quota."],
    bad_key: [401, "invalid_request_error", "invalid_api_key", `Incorrect API key provided: ${key}.`],
    retired: [404, "invalid_request_error", "model_not_found", "The model does not exist."],
    rejected: [400, "invalid_request_error", null, "The request exceeds the model's maximum context length."],
  };
  const [status, type, code, message] = errors[fault];
  return {
    status: detail.status ?? status,
    headers: fault === "rate_limit" ? { "retry-after": String(retryAfterSeconds) } : {},
    body: { error: { message: detail.message ?? message, type, param: null, code } },
  };
}
