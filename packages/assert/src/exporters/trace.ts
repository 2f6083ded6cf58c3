import type { Report } from "../checks/report.ts";
import type { Draw } from "../draw.ts";
import { OBJECT, type Rule, requireValue, TEXT } from "../option-rules.ts";
import type { Sample } from "../sample.ts";

export interface TraceOptions {
  /** By default the sample's label. */
  name?: string;
  /** The verdicts on this sample. */
  reports?: readonly Report[];
  metadata?: Record<string, string | number | boolean>;
}

export const LIST: Rule = ["a list", Array.isArray];
export const TRACE_RULES = { name: TEXT, reports: LIST, metadata: OBJECT };

export interface Extent {
  start: Date;
  end: Date;
}

export function drawExtent({ startedAt, latencyMs }: Draw<unknown, unknown>): Extent {
  return { start: startedAt, end: new Date(startedAt.getTime() + Math.round(latencyMs ?? 0)) };
}

/** What every exporter says of a sample as a whole. */
export function traceOf(
  sample: Sample,
  { name }: TraceOptions,
): Extent & { name: string; counts: Record<string, number> } {
  requireValue("The first argument", sample, [
    "a sample with calls in it",
    (each) => Object(each).draws?.length > 0,
  ]);
  const { label, draws, n, successes, failures, outages } = sample;
  const extent = draws.map(drawExtent).reduce((all, { start, end }) => ({
    start: new Date(Math.min(start.getTime(), all.start.getTime())),
    end: new Date(Math.max(end.getTime(), all.end.getTime())),
  }));
  return { ...extent, name: name ?? label ?? "sample", counts: { n, successes, failures, outages } };
}

/** A report's numbers, by name. */
export function figuresOf(report: Report): [string, number][] {
  return Object.entries(report).filter((entry): entry is [string, number] => Number.isFinite(entry[1]));
}
