import type { Grade } from "@drift/graders/grading";
import { contentHash } from "@drift/input/content-hash";
import type { ArmSettings } from "@drift/records/run";
import { Regrader } from "../summary/regrader.ts";
import {
  type CompareOptions,
  type Comparison,
  type Contrast,
  DEFAULT_ALPHA,
  type Doubt,
  type Side,
  type Verdict,
} from "./comparison.ts";
import { contrast, type Scored } from "./contrast.ts";
import { costPerCorrectDifference } from "./cost-per-correct.ts";
import { describeSide } from "./describe-side.ts";
import { coverageDoubts, sideDoubts, unevenLosses } from "./doubts.ts";
import { movedCases } from "./moved-cases.ts";
import { type ItemAnswers, type ItemPair, type Pairing, pairItems } from "./pair-items.ts";
import { disclosuresOf, type Source } from "./source.ts";
import { splitCost } from "./split-cost.ts";
import { compareSubgroups } from "./subgroups.ts";

/** One side, graded by today's graders and ready to be set against any other. */
export interface Contender extends Source {
  side: Side;
  doubts: Doubt[];
}

export interface Match {
  /** The items that both sides have graded answers to. */
  pairs: ItemPair[];
  unpaired: Pairing["unpaired"];
  score: Contrast | null;
  doubts: Doubt[];
}

export function compareRuns(before: Source, after: Source, options: CompareOptions = {}): Comparison {
  const { alpha = DEFAULT_ALPHA, priceMultiplier: multiplier = 1, text = true } = options;
  const [baseline, candidate] = [toContender(before, options), toContender(after, options)];
  const { pairs, unpaired, score, doubts: all } = match(baseline, candidate, options);
  const significant = score !== null && score.p < alpha;
  // A regression on the items that both answered stands, whatever the lost answers would have added.
  const doubts =
    significant && score.difference.value < 0 ? all.filter(({ kind }) => kind !== "uneven_losses") : all;
  const refusals = scoresOf(pairs, ({ refused }) => Number(refused));
  const settings = { baseline: before.answers.arm.settings, candidate: after.answers.arm.settings };
  return {
    verdict: verdictOf(score, significant, doubts),
    doubts,
    suite: before.answers.suite.name,
    alpha,
    price_multiplier: multiplier,
    baseline: baseline.side,
    candidate: candidate.side,
    settings_differ: differingSettings(settings.baseline, settings.candidate),
    disclosures: disclosuresOf([before, after]),
    unpaired,
    score,
    subgroups: compareSubgroups(scoresOf(pairs, scoreOf), options),
    refusals: refusals.some((each) => each.before.includes(1) || each.after.includes(1))
      ? contrast(refusals, options)
      : null,
    usd_per_correct_difference: costPerCorrectDifference(pairs, multiplier),
    cost_split: splitCost(pairs, { ...settings, rate: before.price, multiplier }),
    regressed_cases: movedCases(pairs, -1, text),
    improved_cases: movedCases(pairs, 1, text),
  };
}

export function toContender(source: Source, { priceMultiplier = 1 }: CompareOptions): Contender {
  new Regrader().apply(source.answers);
  const side = describeSide(source, priceMultiplier);
  return { ...source, side, doubts: sideDoubts(source, side) };
}

export function match(baseline: Contender, candidate: Contender, options: CompareOptions): Match {
  const { pairs: shared, unpaired } = pairItems(baseline.answers, candidate.answers);
  // Held-out items are not asked where their key is missing.
  const asked = shared.filter(
    (pair) => !pair.item.held_out || (pair.baseline.calls.length > 0 && pair.candidate.calls.length > 0),
  );
  const pairs = asked.filter((pair) => pair.baseline.graded > 0 && pair.candidate.graded > 0);
  // An import has no suite but its rows, so there an item without rows is a missing one.
  const missing =
    baseline.side.imported && candidate.side.imported ? Math.max(unpaired.baseline, unpaired.candidate) : 0;
  const doubts = [
    [...baseline.doubts, ...candidate.doubts],
    coverageDoubts(pairs.length, asked.length + missing),
    unevenLosses(baseline.side, candidate.side),
  ].find((each) => each.length > 0);
  return { pairs, unpaired, score: contrast(scoresOf(pairs, scoreOf), options), doubts: doubts ?? [] };
}

export function verdictOf(score: Contrast | null, significant: boolean, doubts: Doubt[]): Verdict {
  if (score === null || doubts.length > 0) return "inconclusive";
  if (!significant) return "no_difference";
  return score.difference.value < 0 ? "regressed" : "improved";
}

function differingSettings(a: ArmSettings | null, b: ArmSettings | null): Comparison["settings_differ"] {
  if (a === null || b === null) return [];
  const names = ["system", "template", "max_tokens", "params"] as const;
  return names.filter((name) => contentHash([a[name] ?? null]) !== contentHash([b[name] ?? null]));
}

function scoreOf({ score, passed }: Grade): number {
  return score ?? Number(passed);
}

function scoresOf(pairs: readonly ItemPair[], read: (grade: Grade) => number): Scored[] {
  const scores = ({ calls }: ItemAnswers) =>
    calls.flatMap(({ grade }) => (grade && grade.passed !== null ? [read(grade)] : []));
  return pairs.map(({ item, baseline, candidate }) => ({
    item,
    before: scores(baseline),
    after: scores(candidate),
  }));
}
