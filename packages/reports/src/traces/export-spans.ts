import { contentHash } from "@drift/input/content-hash";
import { ROOT_CONTEXT, SpanKind, SpanStatusCode, TraceFlags, type Tracer, trace } from "@opentelemetry/api";
import { core, resources, tracing } from "@opentelemetry/sdk-node";
import { version } from "../../../../package.json";
import type { RecordedSpan } from "./recorded-span.ts";

const BATCH = 512;

export class SpanExportError extends Error {
  override name = "SpanExportError";

  constructor(sent: number, cause: Error | undefined) {
    const code = cause && "code" in cause ? String(cause.code) : "";
    const reason = [...new Set([cause?.message, code])].filter(Boolean).join(", ") || "no reason given";
    super(`Sending stopped after ${sent} spans: ${reason}.`, { cause });
  }
}

/**
 * Sends every span and shuts the exporter down. Returns how many were sent, or throws `SpanExportError`.
 * The SDK's batch processor drops what overflows its queue, so each batch is awaited here instead.
 * No global provider is registered: a host program's own tracing is left alone.
 */
export async function exportSpans(
  spans: Iterable<RecordedSpan>,
  exporter: tracing.SpanExporter,
): Promise<number> {
  let batch: tracing.ReadableSpan[] = [];
  let sent = 0;
  const record = spanRecorder((span) => batch.push(span));
  const flush = async () => {
    const result = await new Promise<core.ExportResult>((done) => exporter.export(batch, done));
    if (result.code !== core.ExportResultCode.SUCCESS) throw new SpanExportError(sent, result.error);
    sent += batch.length;
    batch = [];
  };
  try {
    for (const span of spans) {
      record(span);
      if (batch.length >= BATCH) await flush();
    }
    if (batch.length > 0) await flush();
  } finally {
    await exporter.shutdown();
  }
  return sent;
}

function spanRecorder(onEnd: (span: tracing.ReadableSpan) => void): (span: RecordedSpan) => void {
  let path: string[] = [];
  const tracer = new tracing.BasicTracerProvider({
    // Only the environment is detected: the host's name and the process's arguments stay here.
    resource: resources
      .defaultResource()
      .merge(resources.resourceFromAttributes({ "service.name": "drift", "service.version": version }))
      .merge(resources.detectResources({ detectors: [resources.envDetector] })),
    sampler: new tracing.AlwaysOnSampler(),
    idGenerator: { generateTraceId: () => traceId(path), generateSpanId: () => spanId(path) },
    spanProcessors: [{ onStart() {}, onEnd, async forceFlush() {}, async shutdown() {} }],
  }).getTracer("drift", version);
  return (span) => {
    path = span.path;
    startAndEnd(tracer, span);
  };
}

function startAndEnd(
  tracer: Tracer,
  { path, name, client, start, end, attributes, error }: RecordedSpan,
): void {
  const parent =
    path.length === 1
      ? ROOT_CONTEXT
      : trace.setSpanContext(ROOT_CONTEXT, {
          traceId: traceId(path),
          spanId: spanId(path.slice(0, -1)),
          traceFlags: TraceFlags.SAMPLED,
        });
  const span = tracer.startSpan(
    name,
    { kind: client ? SpanKind.CLIENT : SpanKind.INTERNAL, startTime: start },
    parent,
  );
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== null && value !== undefined) span.setAttribute(key, value);
  }
  if (error !== undefined) span.setStatus({ code: SpanStatusCode.ERROR, message: error });
  span.end(end);
}

function traceId(path: string[]): string {
  return contentHash(path[0]).slice(0, 32);
}

function spanId(path: string[]): string {
  return contentHash(path).slice(0, 16);
}
