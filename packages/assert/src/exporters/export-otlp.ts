import { randomUUID } from "node:crypto";
import type { RecordedSpan } from "@drift/reports/traces/recorded-span";
import { requireOptions, TEXT } from "../option-rules.ts";
import { drawFigures, type Sample } from "../sample.ts";
import { drawExtent, figuresOf, TRACE_RULES, type TraceOptions, traceOf } from "./trace.ts";

export interface OtlpOptions extends TraceOptions {
  /** By default the collector that OpenTelemetry's standard variables name. */
  endpoint?: string;
}

/** Sends a sample as one trace, with a span for each call and each verdict. Returns how many spans it sent. */
export async function exportOtlp(sample: Sample, options: OtlpOptions = {}): Promise<number> {
  requireOptions(options, { ...TRACE_RULES, endpoint: TEXT });
  const spans = sampleSpans(sample, options);
  const { otlpExporter } = await import("@drift/reports/traces/otlp-exporter");
  const { exportSpans } = await import("@drift/reports/traces/export-spans");
  return exportSpans(spans, await otlpExporter(options.endpoint));
}

function sampleSpans(sample: Sample, options: OtlpOptions): RecordedSpan[] {
  const { name, counts, start, end } = traceOf(sample, options);
  const trace = randomUUID();
  const calls = sample.draws.map((draw): RecordedSpan => {
    const { error, ...figures } = drawFigures(draw);
    return {
      path: [trace, `call ${draw.index}`],
      name: "call",
      ...drawExtent(draw),
      // A wrong answer is a call that worked.
      error: draw.kind === "outage" ? String(error) : undefined,
      attributes: {
        ...attributes({ index: draw.index, ...figures }),
        "error.type": draw.kind === "outage" ? error : null,
      },
    };
  });
  const verdicts = (options.reports ?? []).map((report, place): RecordedSpan => {
    const { check, label, verdict, passed, message } = report;
    return {
      path: [trace, `check ${place}`],
      name: `check ${check}`,
      start: end,
      end,
      attributes: attributes({
        ...Object.fromEntries(figuresOf(report)),
        check,
        label,
        verdict,
        passed,
        message,
      }),
    };
  });
  return [
    { path: [trace], name, start, end, attributes: { ...options.metadata, ...attributes(counts) } },
    ...calls,
    ...verdicts,
  ];
}

function attributes(fields: RecordedSpan["attributes"]): RecordedSpan["attributes"] {
  return Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [
      `drift.${name.replace(/[A-Z]/g, "_$&").toLowerCase()}`,
      value,
    ]),
  );
}
