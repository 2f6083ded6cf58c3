import type { ServerResponse } from "node:http";
import type { Fault } from "./behaviour.ts";
import { asError } from "./error-detail.ts";
import type { Outgoing, Routed, Vendor } from "./vendor.ts";

export const SIMULATED_HEADER = { "x-drift-simulated": "true" };

const HALF_A_BODY = '{"id":"simulated-half-a-body","usage":{"input_tokens":1';
const PROXY_PAGE =
  "<!doctype html><html><head><title>Please wait</title></head><body>One moment.</body></html>";

/** Writes a route's result, or acts out its fault. */
export function send(response: ServerResponse, vendor: Vendor, routed: Routed, key?: string): void {
  if ("fault" in routed) actOut(response, vendor, routed, key);
  else write(response, vendor, routed);
}

function actOut(response: ServerResponse, vendor: Vendor, fault: Fault, key: string | undefined): void {
  const error = vendor.error({ ...asError(fault), key });
  switch (fault.fault) {
    case "dropped":
      response.destroy();
      break;
    case "stalled":
      response.writeHead(200, headersFor(vendor)).write(HALF_A_BODY);
      break;
    case "half_json":
      write(response, vendor, { status: fault.status, body: HALF_A_BODY });
      break;
    case "html":
      write(response, vendor, {
        status: fault.status,
        headers: { "content-type": "text/html" },
        body: PROXY_PAGE,
      });
      break;
    case "error_in_200":
      write(response, vendor, { body: error.body });
      break;
    default:
      write(response, vendor, error);
  }
}

function write(response: ServerResponse, vendor: Vendor, { status = 200, headers, body }: Outgoing): void {
  const text = typeof body === "string" ? body : JSON.stringify(body);
  response.writeHead(status, {
    ...headersFor(vendor),
    ...headers,
    "content-length": Buffer.byteLength(text),
  });
  response.end(text);
}

function headersFor(vendor: Vendor): Record<string, string> {
  return { "content-type": "application/json", ...SIMULATED_HEADER, ...vendor.headers() };
}
