import type { Call } from "@drift/records/call";
import type { Interval } from "@drift/stats/interval";
import { sum } from "@drift/stats/mean";
import { quantile } from "@drift/stats/quantile";
import { seededRandom } from "@drift/stats/seeded-random";
import type { ItemPair } from "./pair-items.ts";
import { resamplesFor, toUnits } from "./units.ts";

/** With more resamples than this lacking a correct answer, the interval has no upper end. */
const MOST_UNDEFINED = 0.025;

/** What an answer cost to make, even if the cache served it this time. */
export function answerCost(call: Call): number | null {
  return call.cached_from === undefined ? call.cost_usd : (call.cached_cost_usd ?? null);
}

/** Null if any answer's cost is unknown. */
export function answersCost(calls: readonly Call[]): number | null {
  let total = 0;
  for (const call of calls) {
    const cost = answerCost(call);
    if (cost === null && call.outcome !== "failed") return null;
    total += cost ?? 0;
  }
  return total;
}

/** The candidate's US$ a correct answer less the baseline's, with a paired bootstrap interval over items. */
export function costPerCorrectDifference(pairs: readonly ItemPair[], multiplier: number): Interval | null {
  const units = toUnits(pairs);
  const columns = (side: "baseline" | "candidate") => ({
    costs: Float64Array.from(
      units,
      (unit) => answersCost(unit.flatMap((pair) => pair[side].calls)) ?? Number.NaN,
    ),
    right: Float64Array.from(units, (unit) => sum(unit.map((pair) => pair[side].right))),
  });
  const [baseline, candidate] = [columns("baseline"), columns("candidate")];
  const difference = (picks: Int32Array) => multiplier * (ratio(candidate, picks) - ratio(baseline, picks));
  const picks = Int32Array.from(units.keys());
  const value = difference(picks);
  if (units.length < 2 || !Number.isFinite(value)) return null;

  const random = seededRandom(1);
  const drawn = Array.from({ length: resamplesFor(units.length) }, () => {
    for (let at = 0; at < picks.length; at++) picks[at] = Math.floor(random() * picks.length);
    return difference(picks);
  });
  const finite = drawn.filter(Number.isFinite);
  if (finite.length < (1 - MOST_UNDEFINED) * drawn.length) return null;
  return { value, low: quantile(finite, 0.025) ?? value, high: quantile(finite, 0.975) ?? value };
}

function ratio({ costs, right }: { costs: Float64Array; right: Float64Array }, picks: Int32Array): number {
  let [cost, correct] = [0, 0];
  for (const pick of picks) {
    cost += costs[pick] ?? 0;
    correct += right[pick] ?? 0;
  }
  return cost / correct;
}
