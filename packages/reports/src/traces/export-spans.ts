import { type ExportResult, ExportResultCode } from "@opentelemetry/core";
import { type ReadableSpan, type SpanExporter, TracerProvider } from "@opentelemetry/sdk-trace";
import type { RecordedSpan } from "./recorded-span.ts";
import { spanRecorder } from "./span-recorder.ts";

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
export async function exportSpans(spans: Iterable<RecordedSpan>, exporter: SpanExporter): Promise<number> {
  let batch: ReadableSpan[] = [];
  let sent = 0;
  const onEnd = (span: ReadableSpan) => batch.push(span);
  const spanProcessors = [{ onStart() {}, onEnd, async forceFlush() {}, async shutdown() {} }];
  const record = spanRecorder((settings) => new TracerProvider({ ...settings, spanProcessors }));
  const flush = async () => {
    const result = await new Promise<ExportResult>((done) => exporter.export(batch, done));
    if (result.code !== ExportResultCode.SUCCESS) throw new SpanExportError(sent, result.error);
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
