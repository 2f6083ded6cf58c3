import { printable } from "../printable.ts";
import { axisTicks } from "./axis-ticks.ts";
import type { Chart, ChartPoint, ChartStep } from "./chart.ts";

const HEIGHT = 170;
const TOP = 10;
const BOTTOM = 142;
/** An accuracy axis spans at least this much, so that noise does not look like a cliff. */
const LEAST_SPAN = 0.1;
/** Likewise for a count, whose ticks are then whole numbers too. */
const LEAST_COUNT = 8;

const TICK_LABELS: Record<Chart["unit"], (value: number) => string> = {
  rate: (value) => `${tidy(value * 100)}%`,
  points: (value) => `${value > 0 ? "+" : value < 0 ? "−" : ""}${tidy(Math.abs(value) * 100)}`,
  milliseconds: (value) => (value < 1000 ? `${value} ms` : `${tidy(value / 1000)} s`),
  dollars: (value) => `$${value}`,
  count: String,
};

interface Placed extends ChartStep {
  /** In hundredths of the width. */
  x: number;
}

type Scale = (value: number) => number;

/**
 * A series as SVG, or null if it has no point. It takes the width it is given while its text and dots keep
 * their size, so one drawing serves a phone and a desk. Colours come from the page's styles for its classes.
 */
export function drawChart(chart: Chart): string | null {
  const points = chart.steps.flatMap(({ point }) => point ?? []);
  if (points.length === 0) return null;
  const ticks = axisTicks(...extent(points, chart));
  const [bottom, top] = [Math.min(...ticks), Math.max(...ticks)];
  const y: Scale = (value) => tidy(BOTTOM - ((value - bottom) / (top - bottom)) * (BOTTOM - TOP), 1);
  const width = 100 / chart.steps.length;
  const steps = chart.steps.map((step, place) => ({ ...step, x: tidy((place + 0.5) * width, 2) }));
  const grid = ticks.map(
    (tick) =>
      `<line class="grid" x2="100%" y1="${y(tick)}" y2="${y(tick)}"/>` +
      `<text x="-8" y="${y(tick) + 4}" text-anchor="end">${TICK_LABELS[chart.unit](tick)}</text>`,
  );
  return [
    `<svg class="chart${steps.length > 36 ? " dense" : ""}" width="100%" height="${HEIGHT}" role="img" aria-label="${asText(chart.description)}">`,
    ...grid,
    `<svg viewBox="0 0 100 ${HEIGHT}" preserveAspectRatio="none">${marks(steps, y, width)}</svg>`,
    ...stepLabels(steps),
    "</svg>",
  ].join("");
}

function extent(points: ChartPoint[], { fromZero, unit }: Chart): [number, number] {
  const low = Math.min(...points.map((point) => point.low));
  const high = Math.max(...points.map((point) => point.high));
  if (unit === "count") return [0, Math.max(high, LEAST_COUNT)];
  if (fromZero) return [Math.min(0, low), Math.max(0, high)];
  const bottom = Math.max(0, Math.min(low, (low + high - LEAST_SPAN) / 2, 1 - LEAST_SPAN));
  return [bottom, Math.max(high, bottom + LEAST_SPAN)];
}

/** Each kind of mark is one path, so a long history costs a few bytes a run. */
function marks(steps: Placed[], y: Scale, width: number): string {
  const path = (name: string, draw: (step: Placed, place: number) => string | false | null): string => {
    const strokes = steps.map((step, place) => draw(step, place) || "").join("");
    return strokes && `<path class="${name}" d="${strokes}"/>`;
  };
  const isJoined = (step: Placed | undefined): boolean => Boolean(step?.point) && step?.mark !== "doubtful";
  const dot = ({ x, point }: Placed): string | null => point && `M${x} ${y(point.value)}h.001`;
  const span = tidy(width * 0.8, 2);
  return [
    path(
      "gap",
      ({ x, mark }) => mark === "missing" && `M${tidy(x - span / 2, 2)} ${TOP}h${span}V${BOTTOM}h-${span}z`,
    ),
    path("rule", ({ x, mark }) => mark === "changed" && `M${x} ${TOP}V${BOTTOM}`),
    path("interval", ({ x, point }) => point && `M${x} ${y(point.low)}V${y(point.high)}`),
    path(
      "trend",
      (step, place) =>
        isJoined(step) &&
        step.point &&
        `${isJoined(steps[place - 1]) ? "L" : "M"}${step.x} ${y(step.point.value)}`,
    ),
    path("dot", (step) => step.mark !== "changed" && dot(step)),
    path("dot hollow", (step) => step.mark === "doubtful" && dot(step)),
    path("dot changed", (step) => step.mark === "changed" && dot(step)),
  ].join("");
}

/** Evenly spaced back from the newest. The page's styles drop the `spare` ones from a narrow chart. */
function stepLabels(steps: Placed[]): string[] {
  const most = steps.some(({ label }) => label.length > 8) ? 4 : 6;
  const stride = Math.ceil(steps.length / most);
  const labelled = steps.toReversed().filter((_, back) => back % stride === 0);
  return labelled.map(({ x, label }, back) => {
    const anchor = x > 95 ? "end" : "middle";
    const letters = [...label];
    const short = letters.length > 14 ? `${letters.slice(0, 13).join("")}…` : label;
    return (
      `<g${back % 2 === 1 && labelled.length > most / 2 ? ' class="spare"' : ""}>` +
      `<line class="tick" x1="${x}%" x2="${x}%" y1="${BOTTOM}" y2="${BOTTOM + 6}"/>` +
      `<text x="${x}%" y="${HEIGHT - 8}" text-anchor="${anchor}">${asText(short)}</text></g>`
    );
  });
}

function tidy(value: number, decimals = 6): number {
  return Number(value.toFixed(decimals));
}

function asText(text: string): string {
  return printable(text).replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
