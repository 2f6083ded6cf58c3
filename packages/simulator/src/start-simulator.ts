import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import type { ProviderName } from "@drift/providers/provider";
import { anthropic } from "./anthropic/anthropic.ts";
import { BadRequest } from "./bad-request.ts";
import { type BatchControls, BatchQueue } from "./batch-queue.ts";
import type { Fault, ModelSpec } from "./behaviour.ts";
import { google } from "./google/google.ts";
import type { Bill } from "./ledger.ts";
import { ModelHost, type RandomFaults } from "./model-host.ts";
import { openai } from "./openai/openai.ts";
import { SIMULATED_HEADER, send } from "./send.ts";
import { type Incoming, notFound, type Route, type Routed } from "./vendor.ts";

export interface SimulatorOptions {
  /** By name. Every vendor serves every model. */
  models: Record<string, ModelSpec>;
  faults?: RandomFaults;
  now?: () => Date;
  /** The only key accepted. By default any is, or none. */
  apiKey?: string;
  /** By default a batch is pending until `batches` ends it. */
  finishBatchesAtOnce?: boolean;
  /** By default a free one. */
  port?: number;
}

export interface Simulator {
  /** An arm's `base_url`. */
  baseUrl(provider: ProviderName): string;
  /** Calls that arrived, answered or not: all of them, one model's, or those with one input. */
  requests(model?: string, input?: string): number;
  /** Calls that were answered, cut off or refused, and their tokens. A fault is never billed. */
  billed(model?: string, input?: string): Bill;
  /** Adds or replaces a model. Null retires it. */
  setModel(name: string, spec: ModelSpec | null): void;
  setFaults(faults: RandomFaults | undefined): void;
  /**
   * Fails the next request whose method and path match, such as /POST .*batches$/. With `afterwards` the
   * request takes effect first, as when a batch is accepted and the reply is lost.
   */
  failNext(request: RegExp, fault: Fault & { afterwards?: boolean }): void;
  batches: BatchControls;
  close(): Promise<void>;
  [Symbol.asyncDispose](): Promise<void>;
}

const BASE_PATHS: Record<ProviderName, string> = {
  anthropic: "/anthropic",
  openai: "/openai/v1",
  "openai-compatible": "/openai/v1",
  google: "/google",
};

/** Serves the Anthropic, OpenAI and Google APIs on loopback, answered by scripted models. */
export async function startSimulator(options: SimulatorOptions): Promise<Simulator> {
  const host = new ModelHost(options.now ?? (() => new Date()));
  host.faults = options.faults;
  for (const [name, spec] of Object.entries(options.models)) host.set(name, spec);
  const queue = new BatchQueue(host, options.finishBatchesAtOnce ?? false);
  const apis = new Map(
    Object.entries({ anthropic, openai, google }).map(([name, vendor]) => [
      name,
      { vendor, routes: vendor.routes(host, queue) },
    ]),
  );
  const planned: { pattern: RegExp; fault: Fault & { afterwards?: boolean } }[] = [];

  async function answer(routes: Route[], request: Incoming): Promise<Routed> {
    const index = planned.findIndex(({ pattern }) => pattern.test(`${request.method} ${request.path}`));
    const fault = index < 0 ? undefined : planned.splice(index, 1)[0]?.fault;
    if (fault?.afterwards) await route(routes, request);
    return fault ?? route(routes, request);
  }

  async function serve(message: IncomingMessage, body: Buffer, response: ServerResponse): Promise<void> {
    const { pathname, searchParams: query } = new URL(message.url ?? "/", origin);
    const name = pathname.split("/")[1] ?? "";
    const api = apis.get(name);
    if (!api) return void response.writeHead(404, SIMULATED_HEADER).end();
    const { method = "GET", headers } = message;
    const request = {
      method,
      path: pathname.slice(name.length + 1),
      query,
      headers,
      body,
      root: `${origin}/${name}`,
    };
    const key = api.vendor.readKey(request);
    const allowed = options.apiKey === undefined || key === options.apiKey;
    send(response, api.vendor, allowed ? await answer(api.routes, request) : { fault: "bad_key" }, key);
  }

  // An idle connection closed just as the client reuses it would be a fault that no test asked for.
  const server = createServer({ keepAliveTimeout: 0 }, (message, response) => {
    const chunks: Buffer[] = [];
    message.on("data", (chunk) => chunks.push(chunk));
    message.on("end", () => serve(message, Buffer.concat(chunks), response).catch(() => response.destroy()));
  });
  await once(server.listen(options.port ?? 0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  const close = () =>
    new Promise<void>((resolve) => {
      server.close(() => resolve());
      server.closeAllConnections();
    });

  return {
    baseUrl: (provider) => origin + BASE_PATHS[provider],
    requests: (model, input) => host.ledger.total(model, input).requests,
    billed(model, input) {
      const { requests: _, ...bill } = host.ledger.total(model, input);
      return bill;
    },
    setModel: (name, spec) => host.set(name, spec),
    setFaults(faults) {
      host.faults = faults;
    },
    failNext: (pattern, fault) => void planned.push({ pattern, fault }),
    batches: queue,
    close,
    [Symbol.asyncDispose]: close,
  };
}

async function route(routes: Route[], request: Incoming): Promise<Routed> {
  try {
    for (const [method, path, handler] of routes) {
      const match = method === request.method && path.exec(request.path);
      if (match) return await handler(request, decodeURIComponent(match[1] ?? ""));
    }
    return notFound(`${request.method} ${request.path}`);
  } catch (error) {
    if (error instanceof BadRequest) return { fault: "rejected", message: error.message };
    return { fault: "server_error", status: 500, message: `The simulator failed: ${error}` };
  }
}
