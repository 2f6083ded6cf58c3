import type { ArmRun } from "@drift/records/arm-run";
import type { Call } from "@drift/records/call";
import { compareText } from "@drift/records/natural-order";
import { mean } from "@drift/stats/mean";
import { quantile } from "@drift/stats/quantile";
import { countDiscovered } from "@drift/suite/discovered";
import type { ArmFigures } from "../run-summary.ts";
import type { RunMatrix } from "../verdict/run-matrix.ts";
import { itemRates } from "./item-rates.ts";

/** A server that invents an id for each call must not swell the summary. */
const MOST_IDS = 10;

export function armFigures(armRun: ArmRun, matrix: RunMatrix): ArmFigures {
  const { arm, suite, calls, cost_usd } = armRun;
  const replies = calls.filter((call) => call.outcome !== "failed");
  const failures = calls.filter((call) => call.outcome === "failed");
  const count = (holds: (call: Call) => boolean) => calls.reduce((sum, call) => sum + Number(holds(call)), 0);
  const ids = (read: (call: Call) => string | null | undefined) =>
    tally(known(replies, read))
      .slice(0, MOST_IDS)
      .map(([id, calls]) => ({ id, calls }));
  // With no reply there is nothing to have paid for, and no ground to say that the arm is free.
  const cost = replies.length === 0 && arm.settings === null ? null : cost_usd;
  const discovered = countDiscovered(suite.items);
  return {
    suite: {
      name: suite.name,
      hash: suite.hash,
      publish: arm.publish,
      ...(discovered > 0 && { discovered }),
    },
    calls: calls.length,
    graded: countGraded(calls),
    refused: count((call) => call.grade?.refused === true),
    cut_off: count((call) => call.outcome === "cut_off"),
    failed: failures.length,
    failures: tally(failures.map((call) => call.cause ?? ("unknown" as const))).map(([cause, calls]) => ({
      cause,
      calls,
    })),
    cost_usd: cost,
    cost_per_1000_usd: cost === null || replies.length === 0 ? null : (1000 * cost) / replies.length,
    latency_ms: latency(known(replies, (call) => call.latency_ms)),
    ...itemRates(armRun, matrix),
    span: { sittings: matrix.sittings.length, ...timeSpan(known(calls, (call) => call.at)) },
    length: {
      characters: mean(known(replies, (call) => call.text?.length)),
      output_tokens: mean(known(replies, (call) => call.usage?.output)),
    },
    served_models: ids((call) => call.served_model),
    system_fingerprints: ids((call) => call.system_fingerprint),
    graders: [...new Set(known(calls, (call) => call.grade?.grader))].sort(),
  };
}

export function countGraded(calls: Call[]): number {
  return calls.reduce((sum, { grade }) => sum + Number(typeof grade?.passed === "boolean"), 0);
}

export function known<Value>(calls: Call[], read: (call: Call) => Value | null | undefined): Value[] {
  return calls.map(read).filter((value) => value !== null && value !== undefined);
}

/** The commonest first. */
export function tally<Name extends string>(names: Name[]): [Name, number][] {
  const counts = new Map<Name, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].sort(([a, many], [b, more]) => more - many || compareText(a, b));
}

export function latency(times: number[]): ArmFigures["latency_ms"] {
  const [median, p95] = [quantile(times, 0.5), quantile(times, 0.95)];
  return median === null || p95 === null ? null : { median, p95 };
}

function timeSpan(times: string[]): { from: string | null; to: string | null } {
  let from = times[0] ?? null;
  let to = from;
  for (const time of times) {
    if (from === null || time < from) from = time;
    if (to === null || time > to) to = time;
  }
  return { from, to };
}
