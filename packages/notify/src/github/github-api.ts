import { tryJson } from "@drift/providers/json-fields";
import { retryAfterMs } from "@drift/providers/retry-after";
import { type Incoming, openTransport } from "@drift/providers/transport";
import { version } from "../../../../package.json";
import { DeliveryError } from "../channels/sender.ts";

/** A page of 100 comments of 65,536 characters fits. */
const LIMITS = { timeoutMs: 15_000, maxBytes: 50e6 };
const UNSTATED_WAIT_MS = 60_000;

export interface GitHubApi {
  /** The reply's JSON. Throws `DeliveryError`. */
  ask<Reply>(method: string, path: string, body?: object): Promise<Reply>;
  close(): Promise<void>;
}

export function openGitHubApi(url: string, token: string): GitHubApi {
  const transport = openTransport(url);
  const root = new URL(url).pathname.replace(/\/$/, "");
  const headers = {
    accept: "application/vnd.github+json",
    authorization: `Bearer ${token}`,
    "content-type": "application/json",
    "user-agent": `drift/${version}`,
    "x-github-api-version": "2022-11-28",
  };
  return {
    async ask<Reply>(method: string, path: string, body?: object) {
      const request = { method, path: root + path, headers, body: body ? JSON.stringify(body) : null };
      const reply = await transport.send(request, LIMITS);
      if ("cause" in reply) throw new DeliveryError(reply.error, "unreachable");
      if (reply.status >= 300) throw failureOf(reply);
      const json = tryJson(reply.text);
      if (json === undefined) throw new DeliveryError("GitHub's reply is not JSON.", "unreachable");
      return json as Reply;
    },
    close: transport.close,
  };
}

/** A rate limit comes as 429 or as 403, which is also the status of a missing permission. */
function failureOf(reply: Incoming): DeliveryError {
  const { status, text } = reply;
  const said = `GitHub answered ${status}.`;
  if (status === 429 || (status === 403 && /rate limit/i.test(text))) {
    return new DeliveryError(`${said} Its rate limit is reached.`, "unreachable", rateLimitWait(reply));
  }
  if (status >= 500) return new DeliveryError(said, "unreachable");
  const forbidden = status === 403 || status === 404;
  const fix = forbidden ? ` The job needs "pull-requests: write", which a fork's never has.` : "";
  return new DeliveryError(said + fix, "refused");
}

/** In the order of GitHub's "Best practices for using the REST API". */
function rateLimitWait({ headers }: Incoming): number {
  const spent = headers["x-ratelimit-remaining"] === "0";
  const untilReset = Number(headers["x-ratelimit-reset"]) * 1000 - Date.now();
  return retryAfterMs(headers, null) ?? ((spent && untilReset) || UNSTATED_WAIT_MS);
}
