import { ExportResultCode } from "@opentelemetry/core";
import { JsonTraceSerializer } from "@opentelemetry/otlp-transformer";
import type { ReadableSpan, SpanExporter } from "@opentelemetry/sdk-trace";

/**
 * An exporter that gives `write` OTLP JSON: one document when it is shut down or, with `lines`,
 * one a line for each batch, which is what a collector's file receiver reads.
 */
export function jsonExporter(write: (json: string) => void, lines: boolean): SpanExporter {
  const held: ReadableSpan[] = [];
  const flush = () =>
    write(`${new TextDecoder().decode(JsonTraceSerializer.serializeRequest(held.splice(0)))}\n`);
  return {
    export(spans, done) {
      held.push(...spans);
      if (lines) flush();
      done({ code: ExportResultCode.SUCCESS });
    },
    async shutdown() {
      if (held.length > 0) flush();
    },
  };
}
