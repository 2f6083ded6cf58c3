import { type Comparison, compareWith } from "./compare-with.ts";
import { gradedItems, LEAST_COVERAGE, sharedItems, ungradedShift } from "./coverage.ts";
import { detectableDrop } from "./detectable-drop.ts";
import type { JudgeInput } from "./judge-input.ts";
import type { BaselineRun, Judgement, Memory, NotJudgedReason } from "./judgement.ts";
import { incidentsWithin } from "./lay-out.ts";
import { LEVELS } from "./levels.ts";
import { noiseWithin } from "./noise.ts";
import { toBaseline } from "./remember.ts";
import type { RunMatrix } from "./run-matrix.ts";
import { settleEarlier } from "./settle-earlier.ts";
import { NO_SIGNALS } from "./signals-of.ts";
import { type Day, daysOf, POOLED_RUNS } from "./timeline.ts";

const NOTHING_COMPARED = {
  reason: null,
  signals: NO_SIGNALS,
  compared: null,
  change: null,
  earlier: null,
  detectable: null,
  requestMoved: false,
} as const;

/** Says whether an arm changed beyond its own noise. docs/method.md has the reasoning. */
export function judgeArm(input: JudgeInput): Judgement {
  const { current, memory, recall } = input;
  const own = daysOf(current, current);
  const complete = own.length > 0 && gradedItems(own) >= Math.max(1, LEAST_COVERAGE * current.keys.length);
  const latest = memory?.settings === current.settings ? memory.baseline.at(-1) : undefined;
  const continues = latest && 2 * sharedItems(recall(latest.run), current) >= current.keys.length;
  if (!memory || !continues || own.length === 0) {
    if (complete) return firstRun(input, own);
    return { ...NOTHING_COMPARED, verdict: "not_judged", reason: "too_few_answers", incidents: [], memory };
  }

  const { earlier, baseline } = settleEarlier(memory, input);
  const { next, without, ...comparison } = compareWith(baseline, input);
  const reason = reasonNotToJudge(comparison, baseline, input);
  const change = reason ? null : comparison.change;
  const stillOpen = earlier ? null : memory.unconfirmed;
  const unconfirmed: Memory["unconfirmed"] =
    change && !change.confirmed
      ? { run: current.run, signals: change.signals, direction: change.direction, before: without }
      : null;
  return {
    ...comparison,
    verdict: reason ? "not_judged" : change ? "changed" : "steady",
    reason,
    change,
    earlier,
    detectable: reason ? null : comparison.detectable,
    memory: {
      settings: current.settings,
      baseline: complete || comparison.change ? next : baseline,
      unconfirmed: change ? unconfirmed : stillOpen,
    },
  };
}

function firstRun({ current, arms }: JudgeInput, days: readonly Day[]): Judgement {
  const incidents = incidentsWithin(days);
  const usual = days.filter(({ number }) => !incidents.some(({ sitting }) => sitting === number));
  return {
    ...NOTHING_COMPARED,
    verdict: "baseline",
    incidents,
    detectable: detectableDrop(noiseWithin(usual), arms),
    memory: { settings: current.settings, baseline: toBaseline(days, incidents), unconfirmed: null },
  };
}

function reasonNotToJudge(
  { change, compared, requestMoved }: Pick<Comparison, "change" | "compared" | "requestMoved">,
  baseline: readonly BaselineRun[],
  { current, recall, arms }: JudgeInput,
): NotJudgedReason | null {
  if (change) return requestMoved ? "request_changed" : null;
  const pooled = baseline.slice(-POOLED_RUNS).map(({ run }) => recall(run));
  if (compared.items < Math.max(1, LEAST_COVERAGE * compared.of)) {
    return pooled.some((previous) => gradersDiffer(previous, current)) ? "graders_differ" : "too_few_answers";
  }
  // Against every run, so that one run's outage does not also cost the next its verdict.
  const moved = pooled.every((previous) => ungradedShift(previous, current) < LEVELS.ungraded / arms);
  return moved ? "ungraded_share_moved" : null;
}

function gradersDiffer(previous: RunMatrix, current: RunMatrix): boolean {
  const graders = new Map(previous.keys.map((key, item) => [key, previous.graders[item]]));
  return current.keys.some((key, item) => {
    const [theirs, ours] = [graders.get(key), current.graders[item]];
    return theirs && ours && theirs !== ours;
  });
}
