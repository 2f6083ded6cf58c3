import type { CanaryRow, CanaryState } from "@drift/analysis/canary/canary-history";
import { addDays, laterOf } from "@drift/monitor/calendar";
import { heading, sentence } from "@drift/reports/block";
import { counted } from "@drift/reports/format-number";
import { day } from "@drift/reports/format-time";
import type { Part } from "../page.ts";
import type { SiteArm } from "../read-arms.ts";
import { canaryChart } from "./canary-chart.ts";

const DAYS_SHOWN = 90;

const LATEST_DAY: Record<CanaryState, string> = {
  steady: "its answers were like those of the days before",
  collecting_baseline: "it was still collecting a baseline, so nothing was judged",
  unusual: "its answers stood apart. One day is no alarm: the next will tell whether that lasts",
  incident: "its answers stood apart, but that did not last",
  changed: "its answers had changed",
  too_few_answers: "there were too few answers to judge",
  marked: "its answers were marked as bad, and not judged",
  request_changed: "its answers moved, but so did our own request",
};

export function canaryParts(arm: SiteArm, now: Date): Part[] {
  const last = arm.canary.at(-1);
  if (!last) return [];
  const to = chartEnd(arm, last, now);
  return [
    heading("Daily canary"),
    sentence(
      `Between runs it is asked ${counted(last.prompts, "short prompt")} a day.`,
      `On ${day(last.day)}, the latest day, ${LATEST_DAY[last.state]}.`,
    ),
    canaryChart(arm.canary, addDays(to, 1 - DAYS_SHOWN), to),
  ];
}

/** A canary that has fallen silent shows the days that it missed. Today's may be yet to come. */
function chartEnd({ current }: SiteArm, last: CanaryRow, now: Date): string {
  return current && !last.imported ? laterOf(last.day, addDays(now.toISOString(), -1)) : last.day;
}
