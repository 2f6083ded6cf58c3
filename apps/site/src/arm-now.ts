import type { Change } from "@drift/analysis/change";
import type { ArmStatus } from "@drift/monitor/status";
import { counted } from "@drift/reports/format-number";
import { day } from "@drift/reports/format-time";
import { CAUSE_WORDS } from "@drift/reports/sentences/failure-words";
import type { State } from "./page.ts";
import { changeOf, findingState, slotState } from "./states.ts";
import { isMeasured, isUnderWay, type Measured, type Slot } from "./timeline.ts";

/** With no schedule to be late for, a verdict stands for two months. */
const SHELF_LIFE_MS = 62 * 86_400_000;

/** What can be said of an arm today. */
export interface ArmNow {
  state: State;
  /** What the state rests on: the `standing` run, the canary since then, or the lack of a recent run. */
  basis: "run" | "canary" | "silence";
  /** The run whose figures are shown. A run that is under way does not displace the one before. */
  standing: Measured | null;
  /** The change that the state speaks of. */
  change: Change | null;
  note: string | null;
  /** When the state goes out of date. Null for imported runs, which speak only of their own time. */
  staleAfter: string | null;
}

interface Known {
  slots: Slot[];
  changes: Change[];
  status: ArmStatus | null;
  overdueAt: string | null;
  now: Date;
}

export function armNow(known: Known): ArmNow {
  const { slots, changes, overdueAt } = known;
  const measured = slots.filter(isMeasured);
  const standing = measured.findLast((slot) => !isUnderWay(slot)) ?? measured.at(-1) ?? null;
  const staleAfter = standing?.run.imported ? null : (overdueAt ?? shelfLifeEnd(standing));
  const found = (standing && changeOf(standing, changes)) ?? null;
  const since = standing ? standing.run.started_at?.slice(0, 10) : "";
  const alarm = changes.findLast(
    ({ source, run, withdrawn }) => source === "canary" && !withdrawn && since !== undefined && run >= since,
  );
  const silent = silence(known, standing);
  const shared = { standing, staleAfter, note: silent?.note ?? progressNote(measured.at(-1)) };
  if (alarm && alarm !== found)
    return { ...shared, basis: "canary", state: findingState(alarm), change: alarm };
  if (silent || !standing) {
    const state = { tone: "unknown", words: silent?.words ?? "Not measured yet" } as const;
    return { ...shared, basis: "silence", state, change: null, staleAfter: null };
  }
  return { ...shared, basis: "run", state: slotState(standing, changes), change: found };
}

/** When a run last had an answer from its arm, as a day or else by its id. */
export function lastMeasured({ run, arm }: Measured): string {
  const at = arm.span.to ?? run.started_at;
  return at ? day(at) : `run ${run.run}`;
}

/** Why the arm's last verdict no longer speaks for it. */
function silence(known: Known, standing: Measured | null): { words: string; note: string } | null {
  const { slots, status, overdueAt, now } = known;
  const since = status?.since ? ` since ${day(status.since)}` : "";
  if (status?.state === "retired" || (!status && standing?.arm.retired))
    return { words: "Retired", note: `The vendor has not served this model${since || " of late"}.` };
  if (status?.state === "failed") {
    const why = CAUSE_WORDS[status.stopped?.cause ?? "unknown"];
    return { words: "Run failed", note: `It has not been measured${since}, because ${why}.` };
  }
  if (status?.state === "overdue") return { words: "Overdue", note: `A run has been owed${since}.` };
  if (standing === null) return null;
  const note = `It was last measured ${standing.run.started_at ? "on" : "in"} ${lastMeasured(standing)}.`;
  if (slots.at(-1)?.arm === null && !status) return { words: "Not in the last run", note };
  const end = overdueAt === null && !standing.run.imported ? shelfLifeEnd(standing) : null;
  return end !== null && end < now.toISOString() ? { words: "Overdue", note } : null;
}

function shelfLifeEnd(standing: Measured | null): string | null {
  const at = standing?.arm.span.to ?? standing?.run.started_at;
  return at ? new Date(Date.parse(at) + SHELF_LIFE_MS).toISOString() : null;
}

function progressNote(latest: Measured | undefined): string | null {
  if (!latest || !isUnderWay(latest)) return null;
  const { span, planned, calls } = latest.arm;
  const made =
    planned.sittings > 1 ? `${span.sittings} of ${planned.sittings} sittings` : counted(calls, "call");
  return `Run ${latest.run.run} is unfinished, with ${made} so far.`;
}
