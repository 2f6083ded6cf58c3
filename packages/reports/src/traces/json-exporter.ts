import { JsonTraceSerializer } from "@opentelemetry/otlp-transformer";
import { core, type tracing } from "@opentelemetry/sdk-node";

/**
 * An exporter that gives `write` OTLP JSON: one document when it is shut down or, with `lines`,
 * one a line for each batch, which is what a collector's file receiver reads.
 */
export function jsonExporter(write: (json: string) => void, lines: boolean): tracing.SpanExporter {
  const held: tracing.ReadableSpan[] = [];
  const flush = () =>
    write(`${new TextDecoder().decode(JsonTraceSerializer.serializeRequest(held.splice(0)))}\n`);
  return {
    export(spans, done) {
      held.push(...spans);
      if (lines) flush();
      done({ code: core.ExportResultCode.SUCCESS });
    },
    async shutdown() {
      if (held.length > 0) flush();
    },
  };
}
