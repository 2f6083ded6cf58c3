import { InputError } from "@drift/input/input-error";
import { quote } from "@drift/input/quote";
import type { Records } from "@drift/records/records";
import { canaryDay, isCanaryRun, MARK } from "@drift/records/run";
import { selectRun } from "@drift/records/select-run";
import type { Writer } from "@drift/records/writer";
import { concludeCanary } from "./canary/conclude-canary.ts";
import { concludeRuns } from "./conclude-runs.ts";
import { type Revision, revising } from "./revision.ts";

const LONGEST_REASON = 500;

export interface Mark {
  run: string;
  /** The whole run, without it. */
  arm?: string;
  reason: string;
}

/** Refuses a mark that would say nothing, since none can be taken back. */
export function checkMark(records: Records, { run, arm, reason }: Mark): void {
  if (reason.trim() === "" || reason.length > LONGEST_REASON) {
    throw new InputError(
      `--reason must say what was wrong with the run, in at most ${LONGEST_REASON} characters.`,
    );
  }
  const { kind, arms } = selectRun(records, { run });
  if (kind === "trial") {
    throw new InputError(
      `${quote(run)} is a comparison, a gate or a probe. No verdict rests on it, so it needs no mark.`,
    );
  }
  if (arm !== undefined && !arms.some(({ id }) => id === arm)) {
    const ids = arms.map(({ id }) => quote(id)).join(", ");
    throw new InputError(`Run ${quote(run)} has no arm ${quote(arm)}. It has: ${ids}.`);
  }
}

/** Marks a run or one arm of it as bad, and concludes it and all later runs again. It must have passed `checkMark`. */
export function markRun(writer: Writer, { run, arm, reason }: Mark): Promise<Revision> {
  return revising(writer.records, async () => {
    const standing = writer.records.entries(MARK, { run }).findLast((mark) => mark.arm === arm);
    if (standing?.reason !== reason.trim()) writer.note(MARK, { run, arm, reason: reason.trim() });
    await (isCanaryRun(run) ? concludeCanary(writer, canaryDay(run)) : concludeRuns(writer, run));
  });
}
