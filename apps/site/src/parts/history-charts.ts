import type { ArmSummary } from "@drift/analysis/run-summary";
import type { Chart, ChartPoint, ChartStep } from "@drift/reports/charts/chart";
import { drawChart } from "@drift/reports/charts/draw-chart";
import { counted, duration, rate, shift } from "@drift/reports/format-number";
import type { Part } from "../page.ts";
import type { SiteArm } from "../read-arms.ts";
import { slotState } from "../states.ts";
import type { Slot } from "../timeline.ts";

export interface Series extends Pick<Chart, "unit" | "fromZero"> {
  title: string;
  caption: string;
  /** What one step along it is. A run by default. */
  step?: string;
  say(point: ChartPoint): string;
}

interface ArmSeries extends Series {
  read(arm: ArmSummary): ChartPoint | null;
}

export const ACCURACY: ArmSeries = {
  title: "Accuracy",
  caption: "The share of items answered right.",
  unit: "rate",
  fromZero: false,
  say: rate,
  read: (arm) => arm.accuracy,
};

const SIZE = { unit: "rate", fromZero: true, say: rate } as const;

export const NOISE: ArmSeries[] = [
  {
    title: "Accuracy since the run before",
    caption: "In points, on the items that both runs graded.",
    unit: "points",
    fromZero: true,
    say: shift,
    read: (arm) => arm.previous?.shift ?? null,
  },
  {
    ...SIZE,
    title: "Noise floor",
    caption: "The share of items whose repeats disagree.",
    read: (arm) => arm.floor,
  },
  {
    ...SIZE,
    title: "Change",
    caption: "The share of items whose outcome differs from the run before.",
    read: (arm) => arm.change,
  },
];

export const LATENCY: ArmSeries = {
  title: "Time to answer",
  caption: "The dot is the median. The bar reaches the time that one call in twenty exceeds.",
  unit: "milliseconds",
  fromZero: true,
  say: ({ value }) => duration(value),
  read: ({ latency_ms: time }) => time && { value: time.median, low: time.median, high: time.p95 },
};

export const CHART_KEY =
  "A dot is a run, and its bar a 95% interval. A dashed line marks a change, a hollow dot a run that was not judged, and a grey band one that is missing.";

export function historyCharts(arm: SiteArm, series: ArmSeries[], slots: Slot[] = arm.slots): Part {
  const marks = slots.map((slot) => markOf(slot, arm));
  const steps = ({ read }: ArmSeries) =>
    slots.map((slot, place) => ({
      label: slot.label,
      point: slot.arm && read(slot.arm),
      mark: marks[place],
    }));
  return { kind: "charts", charts: series.flatMap((each) => chartOf(each, steps(each))) };
}

/** None, if no step has a point. */
export function chartOf(
  series: Series,
  steps: ChartStep[],
): { title: string; caption: string; svg: string }[] {
  const { title, caption, unit, fromZero } = series;
  const svg = drawChart({ unit, fromZero, steps, description: describe(series, steps) });
  return svg === null ? [] : [{ title, caption, svg }];
}

function markOf(slot: Slot, { changes }: SiteArm): ChartStep["mark"] {
  const { tone } = slotState(slot, changes);
  if (tone === "changed" || tone === "unconfirmed") return "changed";
  if (tone === "gap") return "missing";
  if (tone !== "unknown") return undefined;
  return slot.arm?.accuracy ? "doubtful" : "missing";
}

function describe({ title, say, step = "run" }: Series, steps: ChartStep[]): string {
  const known = steps.flatMap(({ label, point }) => (point ? [`${say(point)} in ${label}`] : []));
  const changed = steps.filter(({ mark }) => mark === "changed").map(({ label }) => label);
  const missing = steps.filter(({ mark }) => mark === "missing").length;
  return [
    `${title}: ${known.length > 1 ? `from ${known[0]} to ${known.at(-1)}` : known[0]}.`,
    ...(changed.length > 0 ? [`A change was found in ${changed.join(", ")}.`] : []),
    ...(missing > 0 ? [`${counted(missing, step)} missing.`] : []),
  ].join(" ");
}
