import { counted } from "@drift/reports/format-number";
import { day, moment } from "@drift/reports/format-time";
import type { Figure } from "../page.ts";
import type { Site } from "../read-site.ts";

/** When the models were measured, and when they will be. Never the time of the build or of viewing. */
export function runTimes(site: Site): Figure[] {
  const canary = site.arms
    .flatMap((arm) => (arm.current && arm.canary.at(-1)?.day) || [])
    .sort()
    .at(-1);
  const verdict = site.schedule?.first_verdict_at;
  return [
    lastRun(site),
    nextRun(site),
    ...(canary ? [{ label: "Last daily canary", value: `${day(canary)} (UTC)` }] : []),
    ...(verdict ? [{ label: "First verdict expected", value: `${day(verdict)} (UTC)` }] : []),
  ];
}

function lastRun({ runs }: Site): Figure {
  const label = "Last run";
  const last = runs.at(-1);
  const at = last?.ended_at ?? last?.started_at;
  if (!last || !at) return { label, value: last?.run ?? "None yet" };
  const unfinished = last.state === "finished" ? "" : ", unfinished";
  return { label, value: moment(at), note: `${last.run}, ${counted(last.calls, "call")}${unfinished}` };
}

function nextRun({ schedule, project }: Site): Figure {
  const label = "Next run";
  if (!schedule || !project) return { label, value: "None scheduled" };
  const note = `every ${project.schedule.every}`;
  // The schedule gives the present time for a run that is owed, which is no promise that it is coming.
  const late = schedule.arms.flatMap(({ state, since }) => (state === "overdue" && since) || []).sort()[0];
  if (late) return { label, value: `Overdue since ${day(late)} (UTC)`, note };
  const isOwed = schedule.next_run_at <= schedule.now;
  return { label, value: `${isOwed ? "Due on " : ""}${day(schedule.next_run_at)} (UTC)`, note };
}
