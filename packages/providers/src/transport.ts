import { setMaxListeners } from "node:events";
import { Agent, type Dispatcher, EnvHttpProxyAgent } from "undici";
import { isLoopback } from "./base-url.ts";
import type { Failure } from "./provider-error.ts";

export interface Outgoing {
  path: string;
  method: string;
  headers: Record<string, string>;
  body: string | Uint8Array | null;
}

export interface Incoming {
  status: number;
  headers: Record<string, string | string[] | undefined>;
  text: string;
}

export interface Limits {
  timeoutMs: number;
  maxBytes: number;
  /** For large downloads: the timeout starts again whenever bytes arrive. */
  whileIdle?: boolean;
}

export interface Transport {
  /** One request, with the whole reply in memory. It never rejects and never follows a redirect. */
  send(request: Outgoing, limits: Limits, signal?: AbortSignal): Promise<Incoming | Failure>;
  close(): Promise<void>;
}

const CANCELLED: Failure = { cause: "network", error: "The call was cancelled." };
/** Set on each request, since an agent's own settings do not reach a request that a proxy forwards. */
const UNTIMED = { headersTimeout: 0, bodyTimeout: 0 };
const utf8 = new TextDecoder();

/** Every request goes to this one origin, so no reply can send the key elsewhere. */
export function openTransport(baseUrl: string): Transport {
  const { origin } = new URL(baseUrl);
  // Under HTTP/2 the calls would share a connection: they would fail together, and be asked again on a dead one.
  const options = { allowH2: false };
  const agent = isLoopback(baseUrl) ? new Agent(options) : new EnvHttpProxyAgent(options);
  return {
    send: (request, limits, signal) =>
      new Promise((resolve) => {
        if (signal?.aborted) resolve(CANCELLED);
        else agent.dispatch({ origin, ...request, ...UNTIMED }, new Collector(limits, signal, resolve));
      }),
    close: () => agent.destroy(),
  };
}

/** Takes the reply straight from undici's parser: the streams of `fetch` cost more CPU than the rest of a call. */
class Collector implements Dispatcher.DispatchHandler {
  readonly #limits: Limits;
  readonly #signal: AbortSignal | undefined;
  readonly #resolve: (result: Incoming | Failure) => void;
  readonly #timer: NodeJS.Timeout;
  readonly #chunks: Buffer[] = [];
  readonly #cancel = () => this.#abandon(CANCELLED);
  #controller: Dispatcher.DispatchController | undefined;
  #abandoned: Error | undefined;
  #status = 0;
  #headers: Incoming["headers"] = {};
  #bytes = 0;

  constructor(
    limits: Limits,
    signal: AbortSignal | undefined,
    resolve: (result: Incoming | Failure) => void,
  ) {
    this.#limits = limits;
    this.#signal = signal;
    this.#resolve = resolve;
    this.#timer = setTimeout(
      () =>
        this.#abandon({ cause: "timeout", error: `No complete reply within ${limits.timeoutMs / 1000} s.` }),
      limits.timeoutMs,
    );
    if (signal) {
      // All the calls in flight share one signal, and Node warns from the eleventh listener on.
      setMaxListeners(0, signal);
      signal.addEventListener("abort", this.#cancel);
    }
  }

  onRequestStart(controller: Dispatcher.DispatchController): void {
    this.#controller = controller;
    if (this.#abandoned) controller.abort(this.#abandoned);
  }

  onResponseStart(_: unknown, status: number, headers: Incoming["headers"]): void {
    this.#status = status;
    this.#headers = headers;
  }

  onResponseData(_: unknown, chunk: Buffer): void {
    const { maxBytes, whileIdle } = this.#limits;
    this.#bytes += chunk.length;
    this.#chunks.push(chunk);
    if (whileIdle) this.#timer.refresh();
    if (this.#bytes > maxBytes) {
      this.#abandon({ cause: "bad_reply", error: `The reply is larger than ${maxBytes / 1e6} MB.` });
    }
  }

  onResponseEnd(): void {
    const text = utf8.decode(Buffer.concat(this.#chunks));
    this.#finish({ status: this.#status, headers: this.#headers, text });
  }

  onResponseError(_: unknown, error: NodeJS.ErrnoException): void {
    this.#finish({ cause: "network", error: `The connection failed: ${error.message || error.code}` });
  }

  #abandon(failure: Failure): void {
    this.#finish(failure);
    this.#abandoned = new Error(failure.error);
    this.#controller?.abort(this.#abandoned);
  }

  #finish(result: Incoming | Failure): void {
    clearTimeout(this.#timer);
    this.#signal?.removeEventListener("abort", this.#cancel);
    this.#resolve(result);
  }
}
