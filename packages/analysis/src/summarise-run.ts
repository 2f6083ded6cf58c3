import { InputError } from "@drift/input/input-error";
import type { Records } from "@drift/records/records";
import type { Run } from "@drift/records/run";
import type { RunSummary } from "./run-summary.ts";
import { Summariser } from "./summary/summariser.ts";

/** A run's summary, made afresh from its calls. The same record always gives the same bytes. */
export function summariseRun(records: Records, runId: string): RunSummary {
  return new Summariser(records).compute(monitorRun(records, runId)).summary;
}

/** A run's recorded summary, which costs the same however long the history, or a new one if the run has grown since. */
export function runSummary(records: Records, run: Run | string): RunSummary {
  return new Summariser(records).current(monitorRun(records, run)).summary;
}

/** The summary of every run, oldest first. */
export function* runSummaries(records: Records): Generator<RunSummary> {
  const summariser = new Summariser(records);
  for (const run of records.runs("monitor")) yield summariser.current(run).summary;
}

function monitorRun(records: Records, wanted: Run | string): Run {
  const run = typeof wanted === "string" ? records.run(wanted) : wanted;
  if (run === null) throw new InputError(`There is no run "${wanted}".`);
  if (run.kind === "monitor") return run;
  const what = run.kind === "canary" ? "a day of the canary" : "a comparison, a gate or a probe";
  throw new InputError(`"${run.run}" is ${what}, which has no report. \`drift export\` gives its answers.`);
}
