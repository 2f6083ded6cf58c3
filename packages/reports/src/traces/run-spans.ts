import type { ArmRun } from "@drift/records/arm-run";
import type { Records } from "@drift/records/records";
import { RUN, type Run } from "@drift/records/run";
import { callSpan } from "./call-span.ts";
import type { RecordedSpan } from "./recorded-span.ts";

/** A run as one trace: a span for the run, one for each arm and one for each call, at their recorded times. */
export function* runSpans(records: Records, run: Run): Generator<RecordedSpan> {
  // A span needs a time, so answers imported without one bear the time of their import.
  const opened = new Date(run.started_at ?? records.entries(RUN, { run: run.run })[0]?.at ?? 0);
  const trace = `${run.run} ${opened.toISOString()}`;
  const labels = { "drift.run": run.run, "drift.origin": run.origin, "drift.simulated": run.simulated };
  const arms: RecordedSpan[] = [];
  for (const arm of run.arms) {
    const armRun = records.armRun(run.run, arm.id);
    if (!armRun) continue;
    const calls = callSpans(armRun, trace, opened);
    const span: RecordedSpan = {
      path: [trace, arm.id],
      name: `arm ${arm.id}`,
      ...extent(calls, opened),
      attributes: {
        ...labels,
        "drift.arm": arm.id,
        "drift.role": arm.role,
        "drift.finished": armRun.finished,
      },
    };
    arms.push(span);
    yield span;
    yield* calls;
  }
  yield { path: [trace], name: `run ${run.run}`, ...extent(arms, opened), attributes: labels };
}

function callSpans({ run, arm, calls }: ArmRun, trace: string, opened: Date): RecordedSpan[] {
  return calls.map((call) => {
    const slot = `${call.item} ${call.sitting} ${call.repeat} ${call.at}`;
    const span = callSpan(call, arm.settings, [trace, arm.id, slot], call.at ? new Date(call.at) : opened);
    span.attributes["drift.simulated"] = run.simulated;
    return span;
  });
}

function extent(spans: RecordedSpan[], otherwise: Date): { start: Date; end: Date } {
  let { start, end } = spans[0] ?? { start: otherwise, end: otherwise };
  for (const span of spans) {
    if (span.start < start) start = span.start;
    if (span.end > end) end = span.end;
  }
  return { start, end };
}
