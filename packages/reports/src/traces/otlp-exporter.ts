import { InputError } from "@drift/input/input-error";
import type { SpanExporter } from "@opentelemetry/sdk-trace";

/** Whether OpenTelemetry's standard variables name a collector. Without one, drift sends nothing anywhere. */
export function hasOtlpEndpoint(): boolean {
  const { OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: traces, OTEL_EXPORTER_OTLP_ENDPOINT: all } = process.env;
  return Boolean(traces?.trim() || all?.trim());
}

/**
 * An exporter to `endpoint`, or else to the collector that the standard variables name.
 * The exporters read the variables for headers, timeout and compression themselves.
 */
export async function otlpExporter(endpoint?: string): Promise<SpanExporter> {
  const { env } = process;
  // An exporter that cannot read its address falls back to localhost without a word, so check it here.
  const url = parseEndpoint(
    endpoint ?? (env.OTEL_EXPORTER_OTLP_TRACES_ENDPOINT?.trim() || env.OTEL_EXPORTER_OTLP_ENDPOINT || ""),
  );
  const protocol =
    env.OTEL_EXPORTER_OTLP_TRACES_PROTOCOL?.trim() || env.OTEL_EXPORTER_OTLP_PROTOCOL?.trim() || "http/json";
  const { OTLPTraceExporter } = await loadExporter(protocol);
  if (endpoint === undefined) return new OTLPTraceExporter();
  if (protocol !== "grpc" && url.pathname === "/") url.pathname = "/v1/traces";
  return new OTLPTraceExporter({ url: url.href });
}

function parseEndpoint(endpoint: string): URL {
  const url = URL.parse(endpoint);
  if (url?.protocol === "http:" || url?.protocol === "https:") return url;
  throw new InputError(
    "The collector's address must be an http or https URL, such as http://localhost:4318.",
  );
}

function loadExporter(protocol: string) {
  if (protocol === "http/json") return import("@opentelemetry/exporter-trace-otlp-http");
  if (protocol === "http/protobuf") return import("@opentelemetry/exporter-trace-otlp-proto");
  if (protocol === "grpc") return import("@opentelemetry/exporter-trace-otlp-grpc");
  throw new InputError(
    `"${protocol}" is not an OTLP protocol. Set OTEL_EXPORTER_OTLP_PROTOCOL to http/json, http/protobuf or grpc.`,
  );
}
