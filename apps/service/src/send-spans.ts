import { otlpExporter } from "@drift/reports/traces/otlp-exporter";
import type { RecordedSpan } from "@drift/reports/traces/recorded-span";
import { spanRecorder } from "@drift/reports/traces/span-recorder";
import { context, trace } from "@opentelemetry/api";
import { NodeSDK } from "@opentelemetry/sdk-node";

/** Sends a few spans through the Node SDK, which takes over the process's tracing and so suits only the service. */
export async function sendSpans(spans: RecordedSpan[]): Promise<void> {
  const traceExporter = await otlpExporter();
  const tracesOnly = {
    autoDetectResources: false,
    textMapPropagator: null,
    metricReaders: [],
    logRecordProcessors: [],
  };
  let sdk: NodeSDK | undefined;
  const record = spanRecorder((settings) => {
    sdk = new NodeSDK({ ...settings, ...tracesOnly, traceExporter });
    sdk.start();
    return trace.getTracerProvider();
  });
  for (const span of spans) record(span);
  // The next round registers an SDK of its own.
  trace.disable();
  context.disable();
  await sdk?.shutdown();
}
