import type { IncomingHttpHeaders } from "node:http";
import { BadRequest } from "./bad-request.ts";
import type { BatchQueue } from "./batch-queue.ts";
import type { Fault } from "./behaviour.ts";
import type { ErrorDetail } from "./error-detail.ts";
import type { ModelHost } from "./model-host.ts";

export interface Incoming {
  method: string;
  /** Without the part of the base URL that names the vendor. */
  path: string;
  query: URLSearchParams;
  headers: IncomingHttpHeaders;
  body: Buffer;
  /** The vendor's root, for the links that replies hold. */
  root: string;
}

export interface Outgoing {
  status?: number;
  headers?: Record<string, string>;
  /** Text is sent as it is, and an object as JSON. */
  body: string | object;
}

export type Routed = Outgoing | Fault;

/** `name` is what the pattern's first group matched: a model, a file or a batch. */
type Handler = (request: Incoming, name: string) => Routed | Promise<Routed>;
export type Route = [method: "GET" | "POST" | "DELETE", path: RegExp, handler: Handler];

/** One vendor's API: its routes, and how it words what every vendor must say. */
export interface Vendor {
  routes(host: ModelHost, queue: BatchQueue): Route[];
  readKey(request: Incoming): string | undefined;
  /** Sent with every reply. */
  headers(): Record<string, string>;
  error(detail: ErrorDetail): Required<Outgoing>;
}

export function readJson<T>(request: Incoming): T {
  try {
    return JSON.parse(request.body.toString());
  } catch {
    throw new BadRequest("The request body is not valid JSON.");
  }
}

export function bearerKey({ headers }: Incoming): string | undefined {
  return headers.authorization?.replace(/^Bearer /, "");
}

export function notFound(what: string): Fault {
  return { fault: "retired", message: `${what} was not found.` };
}
