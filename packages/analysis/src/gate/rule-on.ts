import { contentHash } from "@drift/input/content-hash";
import type { ArmRun } from "@drift/records/arm-run";
import type { Call } from "@drift/records/call";
import type { Confusion } from "@drift/stats/cohens-kappa";
import { fisherExact } from "@drift/stats/fisher-exact";
import { mean } from "@drift/stats/mean";
import { quantile } from "@drift/stats/quantile";
import type { Doubt } from "../compare/comparison.ts";
import { totalTokens } from "../compare/describe-side.ts";
import { coverageDoubts } from "../compare/doubts.ts";
import { type ItemPair, pairItems } from "../compare/pair-items.ts";
import { known, latency, tally } from "../summary/arm-figures.ts";
import { LEAST_COVERAGE } from "../verdict/coverage.ts";
import type { GateLimits, GateSide, Rise, Ruling } from "./decision.ts";
import { counts, gateItems, isAnswered } from "./gate-items.ts";
import { isBlocked, itemsToSettle, sideAccuracy, weighAccuracy } from "./weigh-accuracy.ts";

/** A smaller rise is one that nobody waits for, and that a busy machine makes by itself. */
const LEAST_LATENCY_RISE_MS = 50;
const UNEVEN_LEVEL = 0.05;
const MOST_REGRESSED = 20;

/** Decides between two sides' answers. `judges` holds the errors of each judged item's judge, by the item's id. */
export function ruleOn(
  before: ArmRun,
  after: ArmRun,
  limits: GateLimits,
  judges?: ReadonlyMap<string, Confusion>,
): Ruling {
  const { pairs, unpaired } = pairItems(before, after);
  const answered = pairs.filter(isAnswered);
  const items = gateItems(answered, judges);
  const weighed = weighAccuracy(items, limits.margin);
  const baseline = { ...describe(before, unpaired.candidate), accuracy: sideAccuracy(items, "before") };
  const candidate = { ...describe(after, unpaired.baseline), accuracy: sideAccuracy(items, "after") };

  const cost = rise(answered, meanCost, limits.cost_rise, 0);
  const delay = rise(answered, medianLatency, limits.latency_rise, LEAST_LATENCY_RISE_MS);
  const expected = pairs.length + unpaired.baseline + unpaired.candidate;
  const doubts = [...coverageDoubts(answered.length, expected), ...lossDoubts(baseline, candidate)];
  const blocked = isBlocked(weighed) || cost?.blocks || delay?.blocks;
  return {
    decision: blocked ? "block" : doubts.length > 0 ? "inconclusive" : weighed.accuracy,
    ...{ limits, items: items.length, ...weighed },
    items_to_settle: weighed.accuracy === "inconclusive" ? itemsToSettle(items, limits.margin) : null,
    noise: mean(items.map((item) => (item.after - item.before) ** 2)),
    ...{ cost, latency: delay, doubts, baseline, candidate },
    regressed: items.flatMap((item) => (item.after < item.before ? item.id : [])).slice(0, MOST_REGRESSED),
  };
}

/** `lacking` is the number of items that only the other side has. */
function describe({ arm, calls, cost_usd, suite }: ArmRun, lacking: number): Omit<GateSide, "accuracy"> {
  const replies = calls.filter(({ outcome }) => outcome !== "failed");
  const graded = calls.filter(counts).length;
  const owed = arm.settings ? suite.items.length * arm.repeats : calls.length + lacking * arm.repeats;
  const { system = null, template = null, params = null, max_tokens } = arm.settings ?? {};
  return {
    model: arm.settings?.model ?? tally(known(replies, (call) => call.served_model))[0]?.[0] ?? null,
    prompt_hash: arm.settings && contentHash({ system, template, params, max_tokens }),
    calls: calls.length,
    graded,
    cut_off: calls.filter(({ outcome }) => outcome === "cut_off").length,
    lost: owed - graded,
    cost_usd,
    tokens: totalTokens(replies),
    latency_ms: latency(known(replies, (call) => call.latency_ms)),
  };
}

/** The answers that one side lost may be just the ones that it would have got wrong. */
function lossDoubts(baseline: GateSide, candidate: GateSide): Doubt[] {
  const doubts = Object.entries({ baseline, candidate }).flatMap(([arm, { graded, lost }]): Doubt[] =>
    graded < LEAST_COVERAGE * (graded + lost)
      ? [{ kind: "ungraded", arm, graded, calls: graded + lost }]
      : [],
  );
  const p = fisherExact(baseline.lost, baseline.graded, candidate.lost, candidate.graded);
  return doubts.length === 0 && p < UNEVEN_LEVEL ? [{ kind: "uneven_losses", p }] : doubts;
}

function rise(
  pairs: ItemPair[],
  typical: (calls: Call[]) => number | null,
  limit: number,
  least: number,
): Rise | null {
  const of = (side: "baseline" | "candidate"): number | null =>
    typical(pairs.flatMap((pair) => pair[side].calls.filter(counts)));
  const [baseline, candidate] = [of("baseline"), of("candidate")];
  if (baseline === null || candidate === null) return null;
  // A rise of exactly the limit must not block for the rounding of a sum.
  const isOver = candidate > baseline * (1 + limit) * (1 + 1e-9);
  return { baseline, candidate, blocks: isOver && candidate - baseline >= least };
}

function meanCost(calls: Call[]): number | null {
  return mean(known(calls, (call) => call.cost_usd));
}

function medianLatency(calls: Call[]): number | null {
  return quantile(
    known(calls, (call) => call.latency_ms),
    0.5,
  );
}
