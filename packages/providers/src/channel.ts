import { contentHash } from "@drift/input/content-hash";
import { InputError } from "@drift/input/input-error";
import { baseUrl, type Endpoint } from "./base-url.ts";
import { failedReply } from "./failed-reply.ts";
import { tryJson, valueAt } from "./json-fields.ts";
import type { Connection } from "./provider.ts";
import { type Failure, ProviderError } from "./provider-error.ts";
import { createRedactor, type Redactor } from "./redactor.ts";
import type { Fetch } from "./sdk-options.ts";
import { type Incoming, type Outgoing, openTransport } from "./transport.ts";

export interface Attempt {
  request_hash: string | null;
  received: Incoming | Failure;
}

/** Carries an SDK's requests to one server. */
export interface Channel {
  redactor: Redactor;
  /**
   * Lets the SDK make one request, and returns the reply unread. The SDKs drop fields, take an error with
   * status 200 for an answer and lose the body of a broken reply, so they are not shown it.
   */
  attempt(call: (fetch: Fetch) => Promise<unknown>, signal?: AbortSignal): Promise<Attempt>;
  /** Lets the SDK make and read any number of requests; `lastJson` is the latest reply. Throws `ProviderError`. */
  demand<Result>(call: (fetch: Fetch, lastJson: () => unknown) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

const MAX_REPLY_BYTES = 8e6;
export const MAX_DOWNLOAD_BYTES = 400e6;
const MAX_PAGES = 500;
const SLOWEST_UPLOAD_BYTES_PER_MS = 100;
const NOTHING_TO_READ = Object.assign(new Response(null, { status: 204 }), { json: async () => ({}) });

export function openChannel(settings: Endpoint, { apiKey, timeoutMs }: Connection): Channel {
  if (apiKey !== null && !/^[ -~]+$/.test(apiKey)) {
    throw new InputError("The API key holds a line break or a character outside ASCII. Copy it again.");
  }
  const transport = openTransport(baseUrl(settings));
  const redactor = createRedactor(apiKey);
  const limits = { timeoutMs, maxBytes: MAX_REPLY_BYTES };

  async function attempt(call: (fetch: Fetch) => Promise<unknown>, signal?: AbortSignal): Promise<Attempt> {
    let made: Attempt | undefined;
    let error = "The SDK made no request.";
    try {
      await call(async (url, init) => {
        const request = outgoing(url, init);
        const hash = requestHash(
          request.path,
          request.headers["anthropic-version"],
          JSON.parse(`${request.body}`),
        );
        made = { request_hash: hash, received: await transport.send(request, limits, signal) };
        return NOTHING_TO_READ;
      });
    } catch (thrown) {
      error = `The request could not be made: ${thrown}`;
    }
    return made ?? { request_hash: null, received: { cause: "rejected", error } };
  }

  async function demand<Result>(call: (fetch: Fetch, lastJson: () => unknown) => Promise<Result>) {
    let last: Incoming | Failure | undefined;
    let json: unknown;
    let requests = 0;
    const fetch: Fetch = async (url, init) => {
      last = ++requests > MAX_PAGES ? ENDLESS : await transfer(url, init);
      json = "text" in last ? tryJson(last.text) : undefined;
      if (!isSuccess(last, json)) throw new Error("The request failed.");
      return new Response(last.text, { headers: { "content-type": "application/json" } });
    };
    try {
      return await call(fetch, () => json);
    } catch (thrown) {
      if (thrown instanceof ProviderError) throw thrown;
      const unread: Failure = {
        cause: last ? "bad_reply" : "rejected",
        error: `Unusable exchange: ${thrown}`,
      };
      const reply = failedReply(last === undefined || isSuccess(last, json) ? unread : last, redactor);
      throw new ProviderError(reply, reply.status);
    }
  }

  async function transfer(url: string | URL | Request, init?: RequestInit): Promise<Incoming | Failure> {
    const request = outgoing(url, init);
    if (init?.body instanceof FormData) {
      const encoded = new Response(init.body);
      request.headers["content-type"] = encoded.headers.get("content-type") ?? "";
      request.body = new Uint8Array(await encoded.arrayBuffer());
    }
    const uploadMs = Math.floor((request.body?.length ?? 0) / SLOWEST_UPLOAD_BYTES_PER_MS);
    return transport.send(request, {
      timeoutMs: timeoutMs + uploadMs,
      maxBytes: MAX_DOWNLOAD_BYTES,
      whileIdle: true,
    });
  }

  return { redactor, attempt, demand, close: transport.close };
}

const ENDLESS: Failure = { cause: "bad_reply", error: `The list has more than ${MAX_PAGES} pages.` };

/** OpenAI and Google have the API version in the path. */
export function requestHash(path: string, version: string | undefined, body: unknown): string {
  return contentHash({ path, version, body });
}

/** A failed Google batch has an `error` of its own, beside its `name`. */
function isSuccess(received: Incoming | Failure, json: unknown): received is Incoming {
  if (!("status" in received) || received.status >= 300) return false;
  return !valueAt(json, "error") || Boolean(valueAt(json, "name") ?? valueAt(json, "custom_id"));
}

function outgoing(url: string | URL | Request, init: RequestInit = {}): Outgoing {
  const { pathname, search } = new URL(url as string);
  const headers: Record<string, string> = { "accept-encoding": "identity" };
  for (const [name, value] of init.headers as Headers) headers[name] = value;
  const body = typeof init.body === "string" ? init.body : null;
  return { path: pathname + search, method: init.method ?? "GET", headers, body };
}
