import { SIMULATED_ACCOUNT } from "../account.ts";
import type { ErrorKind } from "../behaviour.ts";
import type { ErrorDetail } from "../error-detail.ts";
import type { Outgoing } from "../vendor.ts";

const rpc = (type: string, fields: object) => ({
  "@type": `type.googleapis.com/google.rpc.${type}`,
  ...fields,
});
const overQuota = (period: string) =>
  rpc("QuotaFailure", { violations: [{ quotaId: `GenerateRequests${period}PerProjectPerModel` }] });

const EXHAUSTED = `Quota exceeded for consumer 'project_number:${SIMULATED_ACCOUNT.googleProject}'.`;

/** The wait is in the body, not in a header, and a bad key is a 400. */
export function googleError(detail: ErrorDetail) {
  const { fault, key = "", retryAfterSeconds = 1 } = detail;
  const retry = rpc("RetryInfo", { retryDelay: `${retryAfterSeconds}s` });
  const invalidKey = rpc("ErrorInfo", { reason: "API_KEY_INVALID", domain: "googleapis.com" });
  const errors: Record<ErrorKind, [code: number, status: string, message: string, details?: object[]]> = {
    rate_limit: [429, "RESOURCE_EXHAUSTED", EXHAUSTED, [overQuota("PerMinute"), retry]],
    server_error: [503, "UNAVAILABLE", "The model is overloaded. Please try again later."],
    quota: [429, "RESOURCE_EXHAUSTED", EXHAUSTED, [overQuota("PerDay"), retry]],
    bad_key: [400, "INVALID_ARGUMENT", `API key not valid: ${key}`, [invalidKey]],
    retired: [404, "NOT_FOUND", "The model is not found for API version v1beta."],
    rejected: [
      400,
      "INVALID_ARGUMENT",
      "The input token count exceeds the maximum number of tokens allowed.",
    ],
  };
  const [usualCode, status, message, details] = errors[fault];
  const code = detail.status ?? usualCode;
  const error = { code, message: detail.message ?? message, status, details };
  return { status: code, headers: {}, body: { error } } satisfies Outgoing;
}
