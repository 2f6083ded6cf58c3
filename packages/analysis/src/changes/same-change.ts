import type { Records } from "@drift/records/records";
import type { Finding, Moment } from "../change.ts";

/** The canary and a run ask at different hours, and the canary may date a faint change late. */
const SLACK_MS = 2 * 24 * 60 * 60 * 1000;

/** Whether two findings of one arm can be of one change: the times within which each came overlap. */
export function sameChange(records: Records, a: Finding, b: Finding): boolean {
  const slack = a.source === b.source ? 0 : SLACK_MS;
  const precedes = (earlier: Moment, later: Moment): boolean => {
    if (a.source === "run" && b.source === "run") return compareSittings(records, earlier, later) < 0;
    return earlier.at !== null && later.at !== null && Date.parse(earlier.at) < Date.parse(later.at) + slack;
  };
  return precedes(a.last_before, b.onset) && precedes(b.last_before, a.onset);
}

/** By the record's order of runs, since imported ones may have no times. */
function compareSittings(records: Records, a: Moment, b: Moment): number {
  if (a.sitting === null || b.sitting === null) return Date.parse(a.at ?? "") - Date.parse(b.at ?? "");
  if (a.run === b.run) return a.sitting - b.sitting;
  const runs = records.runs("monitor").map(({ run }) => run);
  return runs.indexOf(a.run) - runs.indexOf(b.run);
}
