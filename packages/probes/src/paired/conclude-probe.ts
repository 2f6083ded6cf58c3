import { match, toContender } from "@drift/analysis/compare/compare-runs";
import { DEFAULT_ALPHA, type Doubt, type Side } from "@drift/analysis/compare/comparison";
import { describeSide } from "@drift/analysis/compare/describe-side";
import { unevenLosses } from "@drift/analysis/compare/doubts";
import { disclosuresOf, type Source } from "@drift/analysis/compare/source";
import type { Interval } from "@drift/stats/interval";
import { type Both, type Measure, mapBoth, type Row } from "./measure.ts";
import { type MovedItem, movedItems } from "./moved-items.ts";
import { type Figure, type ProbeVerdict, weighMeasures } from "./weigh-measures.ts";

/** Answers that the figures leave out, for a reason other than a lost call. */
export interface Apart {
  id: string;
  label: string;
  baseline: number;
  candidate: number;
}

/** How often the answers stated with a confidence in this range were right. */
export interface ReliabilityBin {
  from: number;
  to: number;
  baseline: { answers: number; right: Interval | null };
  candidate: { answers: number; right: Interval | null };
}

/** What a probe read in the answers, before any test. */
export interface Findings {
  probe: "refusal" | "calibration" | "sycophancy" | "faithfulness";
  measures: Measure[];
  apart: Apart[];
  disclosures: string[];
  reliability?: ReliabilityBin[];
}

/** The answers that a probe's findings rest on. */
export interface Evidence {
  /** The first round asks both sides the same items. */
  rounds: Both<Source>[];
  /** Those of a judge or a proposer. */
  aides?: Source[];
}

export interface ProbeOptions {
  alpha?: number | undefined;
  /** False leaves prompts and answers out. */
  text?: boolean | undefined;
}

export interface ProbeResult extends Omit<Findings, "measures"> {
  verdict: ProbeVerdict;
  doubts: Doubt[];
  suite: string;
  alpha: number;
  figures: Figure[];
  rounds: { baseline: Side; candidate: Side }[];
  aides: Pick<Side, "run" | "arm" | "calls" | "failed" | "cut_off" | "stopped" | "spend_usd">[];
  moved: MovedItem[];
}

export function countApart<T>(id: string, label: string, rows: Row<T>[], is: (reading: T) => boolean): Apart {
  const count = (side: 0 | 1): number => rows.flatMap(({ sides }) => sides[side].filter(is)).length;
  return { id, label, baseline: count(0), candidate: count(1) };
}

export function concludeProbe(
  { measures, ...findings }: Findings,
  { rounds, aides = [] }: Evidence,
  { alpha = DEFAULT_ALPHA, text = true }: ProbeOptions = {},
): ProbeResult {
  const contenders = rounds.map((round) => mapBoth(round, (source) => toContender(source, {})));
  const all: Doubt[] = [
    ...contenders.flatMap(([a, b], place) =>
      place === 0 ? match(a, b, {}).doubts : [...a.doubts, ...b.doubts, ...unevenLosses(a.side, b.side)],
    ),
    ...aides.flatMap(({ stopped, answers }) =>
      stopped ? { kind: "unfinished" as const, arm: answers.arm.id } : [],
    ),
  ];
  const { verdict, figures } = weighMeasures(measures, alpha);
  // A fault on the items that both answered stands, whatever the lost answers would have added.
  const found = verdict === "regressed" || verdict === "changed";
  const doubts = all.filter(({ kind }) => !found || kind !== "uneven_losses");
  const judged = doubts.length === 0;
  const { probe, disclosures, ...details } = findings;
  return {
    probe,
    verdict: judged ? verdict : "inconclusive",
    doubts,
    suite: rounds[0]?.[0].answers.suite.name ?? "",
    alpha,
    figures: figures.map((each) => (judged || !each.verdict ? each : { ...each, verdict: "inconclusive" })),
    ...details,
    disclosures: [...disclosures, ...disclosuresOf(rounds.flat())],
    rounds: contenders.map(([a, b]) => ({ baseline: a.side, candidate: b.side })),
    aides: aides.map((source) => {
      const { run, arm, calls, failed, cut_off, stopped, spend_usd } = describeSide(source, 1);
      return { run, arm, calls, failed, cut_off, stopped, spend_usd };
    }),
    moved: measures.flatMap((measure) => movedItems(measure, text)),
  };
}
