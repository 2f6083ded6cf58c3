import type { StoredItem } from "@drift/records/stored-suite";
import { bootstrapMean } from "@drift/stats/bootstrap-mean";
import { cohensH } from "@drift/stats/cohens-h";
import type { Interval } from "@drift/stats/interval";
import { mcnemar } from "@drift/stats/mcnemar";
import { mcnemarDetectable } from "@drift/stats/mcnemar-detectable";
import { mcnemarItems } from "@drift/stats/mcnemar-items";
import { sum } from "@drift/stats/mean";
import { pairedT, pairedTDetectable, pairedTItems } from "@drift/stats/paired-t";
import { signFlipTest } from "@drift/stats/sign-flip-test";
import {
  type CompareOptions,
  type Contrast,
  DEFAULT_ALPHA,
  DEFAULT_EFFECT,
  type Effect,
} from "./comparison.ts";
import { resamplesFor, toUnits } from "./units.ts";

/** One item's scores, a graded call each. Neither side's are empty. */
export interface Scored {
  item: StoredItem;
  before: number[];
  after: number[];
}

type Test = Pick<Contrast, "test" | "p" | "effect" | "detectable" | "needed">;

/** A smaller difference is the rounding of two equal means. */
export const LEAST_DIFFERENCE = 1e-9;
/** The exact test's time grows with the steps that a difference is counted in. */
const MOST_STEPS = 20;

/** Tests the difference between two sides, with each item counted once. Null without items. */
export function contrast(scored: readonly Scored[], options: CompareOptions): Contrast | null {
  const units = toUnits(scored);
  const means = (side: "before" | "after") =>
    units.map((unit) => average(unit.map((each) => average(each[side]))));
  const [before, after] = [means("before"), means("after")];
  const differences = after
    .map((score, at) => score - (before[at] ?? 0))
    .map((d) => (Math.abs(d) < LEAST_DIFFERENCE ? 0 : d));
  const resamples = resamplesFor(units.length);
  const [baseline, candidate] = [before, after].map((scores) => bootstrapMean(scores, { resamples }));
  const difference = bootstrapMean(differences, { resamples, range: [-1, 1] });
  if (!baseline || !candidate || !difference) return null;

  const { alpha = DEFAULT_ALPHA, effect = DEFAULT_EFFECT } = options;
  const regressed = differences.filter((d) => d < 0).length;
  const improved = differences.filter((d) => d > 0).length;
  const isBinary = scored.every((each) =>
    [...each.before, ...each.after].every((score) => score === 0 || score === 1),
  );
  const steps = units.reduce(
    (most, unit) => Math.max(most, sum(unit.map((each) => Math.max(each.before.length, each.after.length)))),
    1,
  );
  const test = (!isBinary && gradedTest(differences, alpha, effect)) || {
    ...exactTest(differences, Math.min(steps, MOST_STEPS), alpha, effect),
    effect: isBinary ? shareEffect(baseline, candidate) : null,
  };
  return {
    items: units.length,
    baseline,
    candidate,
    difference,
    relative: baseline.value > 0 ? difference.value / baseline.value : null,
    ...test,
    cohens_g: isBinary && regressed + improved > 0 ? improved / (regressed + improved) - 0.5 : null,
    regressed,
    improved,
  };
}

function average(values: readonly number[]): number {
  return sum(values) / values.length;
}

/** Null where every item moved alike, which a t-test would take for certainty however few they are. */
function gradedTest(differences: number[], alpha: number, effect: number): Test | null {
  const t = pairedT(differences);
  if (t === null) return null;
  const detectable = pairedTDetectable(t.deviation, differences.length, alpha);
  return {
    test: "paired_t",
    p: t.p,
    effect: sized("hedges_g", t.g),
    detectable: detectable !== null && detectable <= 1 ? detectable : null,
    needed: { effect, items: pairedTItems(t.deviation, effect, alpha) },
  };
}

/** Whole items change sides, never single calls: five repeats of one item are not five pieces of evidence. */
function exactTest(
  differences: number[],
  steps: number,
  alpha: number,
  effect: number,
): Omit<Test, "effect"> {
  const moved = differences.filter((d) => d !== 0);
  const whole = moved.map((d) => Math.sign(d) * Math.ceil(Math.abs(d) * steps - LEAST_DIFFERENCE));
  const down = moved.filter((d) => d < 0).length;
  const alike = new Set(whole.map(Math.abs)).size <= 1;
  const p = alike ? mcnemar(down, moved.length - down) : signFlipTest(whole);
  const disagreement = sum(moved.map((d) => d * d)) / differences.length;
  // A difference that was found is no part of the noise, or planning for one like it would count it twice.
  const found = p < alpha ? Math.abs(sum(moved.map((d) => d * Math.abs(d)))) / differences.length : 0;
  // The normal approximation knows nothing of the fewest items that can reach the level at all.
  const fewest = Math.floor(Math.log2(2 / alpha)) + 1;
  const detectable =
    differences.length < fewest ? null : mcnemarDetectable(disagreement - found, differences.length, alpha);
  return {
    test: moved.every((d) => Math.abs(d) === 1) ? "mcnemar_exact" : "sign_flip_exact",
    p,
    detectable,
    needed: {
      effect,
      items: Math.max(fewest, mcnemarItems(disagreement - Math.min(found, effect), effect, alpha)),
    },
  };
}

function shareEffect(baseline: Interval, candidate: Interval): Effect {
  return sized("cohens_h", cohensH(baseline.value, candidate.value));
}

/** Cohen's (1988) conventions. */
function sized(kind: Effect["kind"], value: number): Effect {
  const reach = Math.abs(value);
  if (reach < 0.2) return { kind, value, size: "negligible" };
  if (reach < 0.5) return { kind, value, size: "small" };
  return { kind, value, size: reach < 0.8 ? "medium" : "large" };
}
