import { randomUUID } from "node:crypto";
import { inspect } from "node:util";
import type { Report } from "../checks/report.ts";
import type { Draw } from "../draw.ts";
import { FLAG, requireOptions, TEXT } from "../option-rules.ts";
import { drawFigures, type Sample } from "../sample.ts";
import { type OpikConnection, opikClient } from "./opik-client.ts";
import { drawExtent, figuresOf, LIST, TRACE_RULES, type TraceOptions, traceOf } from "./trace.ts";

export interface OpikOptions extends TraceOptions, OpikConnection {
  /** By default `OPIK_PROJECT_NAME`, or else Opik's default project. */
  project?: string;
  tags?: readonly string[];
  /** Also sends each call's item and value, which are otherwise kept back. */
  includeValues?: boolean;
}

const RULES = {
  ...TRACE_RULES,
  url: TEXT,
  apiKey: TEXT,
  workspace: TEXT,
  project: TEXT,
  tags: LIST,
  includeValues: FLAG,
};
const BATCH = 200;
const LONGEST_VALUE = 8000;

/** Sends a sample as a trace with a span for each call, and its verdicts as feedback scores. Returns the trace's id. */
export async function exportOpik(sample: Sample, options: OpikOptions = {}): Promise<string> {
  requireOptions(options, RULES);
  const send = opikClient(options, process.env);
  const { name, counts, start, end } = traceOf(sample, options);
  const { reports = [], tags, metadata, includeValues = false } = options;
  const project_name = options.project ?? (process.env.OPIK_PROJECT_NAME || undefined);
  const id = uuid7(start);

  const trace = { id, project_name, name, start_time: start, end_time: end, output: counts, metadata, tags };
  await send("POST", "traces/batch", { traces: [trace] });
  for (let at = 0; at < sample.draws.length; at += BATCH) {
    const spans = sample.draws
      .slice(at, at + BATCH)
      .map((draw) => ({ ...spanOf(draw, includeValues), trace_id: id, project_name }));
    await send("POST", "spans/batch", { spans });
  }
  const scores = feedbackScores(reports).map((score) => ({ ...score, id, project_name, source: "sdk" }));
  if (scores.length > 0) await send("PUT", "traces/feedback-scores", { scores });
  return id;
}

function spanOf(draw: Draw<unknown, unknown>, includeValues: boolean): object {
  const { start, end } = drawExtent(draw);
  const figures = drawFigures(draw);
  return {
    id: uuid7(start),
    name: `call ${draw.index + 1}`,
    type: "general",
    start_time: start,
    end_time: end,
    metadata: figures,
    total_estimated_cost: draw.costUsd ?? undefined,
    tags: [
      draw.kind === "outage"
        ? "outage"
        : draw.passed === null
          ? "measured"
          : draw.passed
            ? "passed"
            : "failed",
    ],
    ...(draw.kind === "outage" && {
      error_info: { exception_type: figures.error, traceback: figures.error },
    }),
    ...(includeValues && { input: { item: portable(draw.item) } }),
    ...(includeValues && draw.kind === "value" && { output: { value: portable(draw.value) } }),
  };
}

/** Opik keeps one score of each name on a trace, so a second report of the same name is numbered. */
function feedbackScores(reports: readonly Report[]): object[] {
  const seen = new Map<string, number>();
  return reports.flatMap((report) => {
    const title = report.label ?? report.check;
    const nth = (seen.get(title) ?? 0) + 1;
    seen.set(title, nth);
    const prefix = nth === 1 ? title : `${title} ${nth}`;
    const told = { category_name: report.verdict, reason: report.message };
    // An outage is not a score of 0.
    if (report.n === undefined) return { name: `${prefix}.${report.verdict}`, value: 1, ...told };
    const figures = figuresOf(report).map(([figure, value]) => ({ name: `${prefix}.${figure}`, value }));
    return [{ name: `${prefix}.passed`, value: Number(report.passed), ...told }, ...figures];
  });
}

/** The value itself if it makes short JSON, or else the start of a description of it. */
function portable(value: unknown): unknown {
  try {
    if ((JSON.stringify(value)?.length ?? 0) <= LONGEST_VALUE) return value;
  } catch {
    // It is circular, or holds a bigint.
  }
  return (typeof value === "string" ? value : inspect(value)).slice(0, LONGEST_VALUE);
}

/** Opik takes only version 7 (RFC 9562): 48 bits of time, and then what version 4 has. */
function uuid7(time: Date): string {
  const hex = time.getTime().toString(16).padStart(12, "0");
  return `${hex.slice(0, 8)}-${hex.slice(8)}-7${randomUUID().slice(15)}`;
}
