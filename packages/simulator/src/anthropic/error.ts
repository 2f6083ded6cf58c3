import { SIMULATED_ACCOUNT } from "../account.ts";
import type { ErrorKind } from "../behaviour.ts";
import type { ErrorDetail } from "../error-detail.ts";
import { randomId } from "../random-id.ts";
import type { Outgoing } from "../vendor.ts";

const ORGANIZATION = `Your organization (${SIMULATED_ACCOUNT.anthropicOrganization})`;

export function anthropicError(detail: ErrorDetail): Required<Outgoing> {
  const { fault, key = "", retryAfterSeconds = 1 } = detail;
  const errors: Record<ErrorKind, [status: number, type: string, message: string]> = {
    rate_limit: [429, "rate_limit_error", `${ORGANIZATION} would exceed its rate limit with this request.`],
    server_error: [529, "overloaded_error", "Overloaded"],
    quota: [429, "rate_limit_error", `${ORGANIZATION} has reached its monthly spend limit.`],
    bad_key: [401, "authentication_error", `Invalid API key: ${key}`],
    retired: [404, "not_found_error", "model: not found"],
    rejected: [400, "invalid_request_error", "prompt is too long"],
  };
  const [status, type, message] = errors[fault];
  const details = fault === "quota" ? { error_code: "enforced_spend_limit_reached" } : undefined;
  return {
    status: detail.status ?? status,
    headers: fault === "rate_limit" ? { "retry-after": String(retryAfterSeconds) } : {},
    body: {
      type: "error",
      error: { type, message: detail.message ?? message, details },
      request_id: randomId("req_011", 21),
    },
  };
}
