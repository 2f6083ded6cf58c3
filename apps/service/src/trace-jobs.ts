import { hasOtlpEndpoint } from "@drift/reports/traces/otlp-exporter";
import type { RecordedSpan } from "@drift/reports/traces/recorded-span";
import type { Log } from "./log.ts";
import type { JobResult } from "./run-job.ts";

/** Sends a round of jobs as one trace, if the standard variables name a collector. */
export async function traceJobs(results: JobResult[], log: Log): Promise<void> {
  const [first, last] = [results[0], results.at(-1)];
  if (!first || !last || !hasOtlpEndpoint()) return;
  const round = `serve ${first.start.toISOString()}`;
  const spans: RecordedSpan[] = [
    { path: [round], name: "serve", start: first.start, end: last.end, attributes: {} },
    ...results.map(({ job, start, end, failure }, place): RecordedSpan => {
      const attributes = { "drift.job": job };
      return { path: [round, String(place)], name: job, start, end, attributes, error: failure ?? undefined };
    }),
  ];
  try {
    const { sendSpans } = await import("./send-spans.ts");
    await sendSpans(spans);
  } catch (error) {
    log(`Traces were not sent. ${(error as Error).message}`);
  }
}
