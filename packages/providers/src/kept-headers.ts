import type { Redactor } from "./redactor.ts";
import type { Incoming } from "./transport.ts";

/** Others name the organisation, set cookies or reveal the account's rate limits. */
const ALLOWED = ["request-id", "x-request-id", "openai-version", "retry-after", "retry-after-ms"];

export function keptHeaders({ headers }: Incoming, redactor: Redactor, removed: Set<string>) {
  const kept: Record<string, string> = {};
  for (const name of ALLOWED) {
    const value = headers[name];
    const first = Array.isArray(value) ? value[0] : value;
    if (first !== undefined) kept[name] = redactor.answer(first, removed);
  }
  return kept;
}
