import { contentHash } from "@drift/input/content-hash";
import {
  ROOT_CONTEXT,
  SpanKind,
  SpanStatusCode,
  TraceFlags,
  type Tracer,
  type TracerProvider,
  trace,
} from "@opentelemetry/api";
import {
  defaultResource,
  detectResources,
  envDetector,
  type Resource,
  resourceFromAttributes,
} from "@opentelemetry/resources";
import { AlwaysOnSampler, type IdGenerator, type Sampler } from "@opentelemetry/sdk-trace";
import { version } from "../../../../package.json";
import type { RecordedSpan } from "./recorded-span.ts";

interface TracerSettings {
  resource: Resource;
  sampler: Sampler;
  idGenerator: IdGenerator;
}

/** Gives a function that plays a recorded span, with its own ids and times, through the provider that `start` sets up. */
export function spanRecorder(
  start: (settings: TracerSettings) => TracerProvider,
): (span: RecordedSpan) => void {
  let path: string[] = [];
  const tracer = start({
    // Only the environment is detected: the host's name and the process's arguments stay here.
    resource: defaultResource()
      .merge(resourceFromAttributes({ "service.name": "drift", "service.version": version }))
      .merge(detectResources({ detectors: [envDetector] })),
    sampler: new AlwaysOnSampler(),
    idGenerator: { generateTraceId: () => traceId(path), generateSpanId: () => spanId(path) },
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
