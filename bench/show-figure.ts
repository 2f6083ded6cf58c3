import type { Cost } from "./time-process.ts";

const LABEL_WIDTH = 56;

export function show(label: string, text: string): void {
  console.log(`  ${label.padEnd(LABEL_WIDTH)} ${text}`);
}

export function formatCost({ seconds, megabytes }: Cost): string {
  return `${seconds.toFixed(seconds < 1 ? 3 : 2).padStart(6)} s ${megabytes.toFixed(0).padStart(4)} MB`;
}

export function showCost(label: string, cost: Cost): void {
  show(label, formatCost(cost));
}

/** A figure that has a ceiling. Missing it makes the benchmark exit with 1. */
export function showTarget(label: string, value: number, atMost: number): void {
  const met = value <= atMost;
  if (!met) process.exitCode = 1;
  const [figure, target] = [value, atMost].map((number) => String(Number(number.toPrecision(3))));
  show(label, `${figure?.padStart(6)}   ${met ? "meets" : "MISSES"} the target of ${target}`);
}
