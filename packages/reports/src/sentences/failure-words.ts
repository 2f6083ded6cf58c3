import type { StopCause } from "@drift/records/run";

/** Each completes "because …". */
export const CAUSE_WORDS: Record<StopCause | "unknown", string> = {
  network: "the server could not be reached",
  timeout: "the reply took too long",
  rate_limit: "the rate limit was hit",
  provider: "the server reported an error",
  bad_reply: "the reply could not be read",
  auth: "the key was refused",
  wrong_address: "the address is not that of the API",
  quota: "the quota was spent",
  retired: "the server has no model of that name",
  rejected: "the request was rejected",
  budget: "the budget was reached",
  interrupted: "it was interrupted",
  missing_key: "its key was not set",
  unknown: "of an unrecorded error",
};
