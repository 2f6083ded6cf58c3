import { listAt, textAt } from "./json-fields.ts";
import type { Incoming } from "./transport.ts";

const NUMBER = /^\d{1,15}(\.\d+)?$/;

/** How long the server asks us to wait: in a header (milliseconds, seconds or a date), or in Google's error. */
export function retryAfterMs(headers: Incoming["headers"], json: unknown, now = Date.now): number | null {
  const header = (name: string) => [headers[name]].flat()[0]?.trim() ?? "";
  if (NUMBER.test(header("retry-after-ms"))) return Math.ceil(Number(header("retry-after-ms")));
  const delay = listAt(json, "error", "details").find((detail) => textAt(detail, "retryDelay"));
  const after = header("retry-after") || (textAt(delay, "retryDelay") ?? "").replace(/s$/, "");
  if (NUMBER.test(after)) return Math.ceil(Number(after) * 1000);
  // Against the server's own clock where it gives one, since ours may be off.
  const wait = httpDate(after) - (httpDate(header("date")) || now());
  return Number.isNaN(wait) ? null : Math.max(0, wait);
}

/** Every HTTP date is in GMT, though the asctime form does not say so (RFC 9110, 5.6.7). */
function httpDate(text: string): number {
  return /^[A-Z][a-z]{2}/.test(text) ? Date.parse(text.replace(/( GMT)?$/, " GMT")) : Number.NaN;
}
