import type { FailureCause } from "./provider.ts";

/** Each vendor's codes and words for money or a daily allowance that has run out. */
const QUOTA = new RegExp(
  [
    "insufficient_quota",
    "credit_balance_exhausted",
    "(?:usage|spend)_limit_(?:exceeded|reached)",
    "billing_hard_limit_reached",
    "billing_not_active",
    "exceeded its monthly spending cap",
    "credit balance is too low",
    "reached your specified [\\w ]{0,20}usage limits",
    '"quotaId"\\s*:\\s*"[^"]{0,200}PerDay',
  ].join("|"),
);
/** These come with status 400 or 404, though they shut out every request. */
const SHUT_OUT = new RegExp(
  [
    "API_KEY_INVALID",
    "API key (?:not valid|expired)",
    "invalid_api_key",
    "location is not supported",
    "unsupported_region",
    "organization_on_hold",
    "cmek_(?:key_disabled|key_network_blocked|not_approved)",
    "claude_code_key_creator_not_member",
    "workspace_human_review_disabled",
    "(?:inference_geo|user_profile)_required",
    "anthropic-workspace-id",
    "FAILED_PRECONDITION",
    "organization must be verified",
  ].join("|"),
);
const NO_SUCH_MODEL = /model_not_found|model_decommissioned|not a valid model ID/;
/** One prompt gets 403 if OpenRouter's moderation flags it, or if it is too long for Together. */
const PROMPT_FORBIDDEN = /flagged|moderation|max_(?:new_)?tokens|context length/i;
/** OpenAI answers 429 to a request that is larger than a whole minute's allowance, which no wait cures. */
const NEVER_FITS = /Request too large for/;

/** Why a request with this status and body failed, which decides whether it is tried again. */
export function failureCause(status: number, body: string): FailureCause {
  if (status === 408 || status === 499 || status === 504 || body.includes("request_body_timeout"))
    return "timeout";
  if (status < 300 || status === 409 || status >= 500) return "provider";
  if (status === 402 || QUOTA.test(body)) return "quota";
  if (status === 429) return NEVER_FITS.test(body) ? "rejected" : "rate_limit";
  if (status === 403) return PROMPT_FORBIDDEN.test(body) ? "rejected" : "auth";
  if (status === 401 || status === 407 || SHUT_OUT.test(body)) return "auth";
  if (isWrongAddress(status, body)) return "wrong_address";
  return status === 404 || status === 410 || NO_SUCH_MODEL.test(body) ? "retired" : "rejected";
}

/** A 404 that does not speak of a model is no evidence that the model has been retired. */
export function isWrongAddress(status: number, body: string): boolean {
  if (status === 404) return !/model/i.test(body) || /^\s*</.test(body);
  return status === 405 || (status >= 300 && status < 400);
}
