import { SITTING_END } from "@drift/records/run";
import { makeSittings } from "@drift/runner/make-sittings";
import type { RunContext, SittingResult, Task } from "@drift/runner/task";
import { noteModelEnd } from "./model-end.ts";

/** Nobody is there to resume a sitting, and a few failed calls must not hold up the days after it. */
const TOLERANCE = 0.1;

/** Makes sittings for the schedule. A key that is still missing is reported each time, and recorded once. */
export async function makeScheduled(
  context: RunContext,
  tasks: Omit<Task, "tolerance">[],
): Promise<SittingResult[]> {
  const { writer } = context;
  const known: SittingResult[] = [];
  const fresh: Task[] = [];
  for (const task of tasks) {
    const { run, arm, sitting } = task;
    const [last] = arm.missingKey ? writer.records.entries(SITTING_END, { run, arm: arm.id, last: 1 }) : [];
    if (last?.stopped?.cause !== "missing_key") fresh.push({ ...task, tolerance: TOLERANCE });
    else known.push({ run, arm: arm.id, sitting, state: "stopped", stopped: last.stopped });
  }
  const afterCalls: RunContext["afterCalls"] = async (arm, provider) => {
    if (!context.signal?.aborted) await noteModelEnd(writer, arm, provider);
  };
  return [...(await makeSittings({ ...context, afterCalls }, fresh)), ...known];
}
