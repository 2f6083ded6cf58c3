import type { CanaryRow, CanaryState } from "@drift/analysis/canary/canary-history";
import { addDays, laterOf } from "@drift/monitor/calendar";
import type { ChartStep } from "@drift/reports/charts/chart";
import { counted } from "@drift/reports/format-number";
import type { Part } from "../page.ts";
import { chartOf, type Series } from "./history-charts.ts";

const SERIES: Series = {
  title: "Canary prompts with a new answer, by day",
  caption:
    "An answer is new if the days before never gave it. Orange marks a change, a hollow dot a day that was not judged, and a grey band one that is missing. Days spent collecting a baseline are blank.",
  unit: "count",
  step: "day",
  fromZero: true,
  say: ({ value }) => counted(value, "prompt"),
};

/** A day with no baseline or too few answers has no count, which a dot at zero would pass off as calm. */
const DRAWN: Record<CanaryState, { counted: boolean; mark?: ChartStep["mark"] }> = {
  steady: { counted: true },
  unusual: { counted: true },
  incident: { counted: true },
  changed: { counted: true, mark: "changed" },
  marked: { counted: true, mark: "doubtful" },
  request_changed: { counted: true, mark: "doubtful" },
  collecting_baseline: { counted: false },
  too_few_answers: { counted: false, mark: "missing" },
};

/** A step for each day from `from` to `to`, asked or not, but none before the canary began. */
export function canaryChart(rows: readonly CanaryRow[], from: string, to: string): Part {
  const byDay = new Map(rows.map((row) => [row.day, row]));
  const first = rows[0]?.day ?? to;
  const steps: ChartStep[] = [];
  for (let day = laterOf(from, first); day <= to; day = addDays(day, 1)) {
    steps.push(stepOf(day, byDay.get(day)));
  }
  return { kind: "charts", charts: chartOf(SERIES, steps) };
}

function stepOf(label: string, row: CanaryRow | undefined): ChartStep {
  if (!row) return { label, point: null, mark: "missing" };
  const { counted, mark } = DRAWN[row.state];
  const value = row.unfamiliar;
  return { label, point: counted ? { value, low: value, high: value } : null, mark };
}
