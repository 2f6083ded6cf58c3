import { flipRateInterval } from "@drift/stats/flip-rate-interval";
import { sum } from "@drift/stats/mean";
import { type ScenarioStability, tallyOf } from "./scenario-stability.ts";

export interface FlipVerdict {
  verdict: "passed" | "missed" | "too_few";
  flipRate: number;
  /** One-sided bounds on the true flip rate. */
  lowerBound: number;
  upperBound: number;
  /** Calls a scenario that would settle it if the decisions kept their shares. Null if settled, or if none would. */
  needed: number | null;
}

const MOST_REPEATS = 100_000;

/** Whether the mean flip rate is shown to be within `limit`, or beyond it. Null without a flip rate. */
export function flipVerdict(
  scenarios: readonly ScenarioStability[],
  limit: number,
  confidence = 0.95,
): FlipVerdict | null {
  const tallies = scenarios.map(tallyOf).filter((tally) => sum(tally) >= 2);
  const seen = judge(tallies, limit, confidence);
  if (seen?.verdict !== "too_few") return seen && { ...seen, needed: null };
  const made = tallies.reduce((most, tally) => Math.max(most, sum(tally)), 0);
  for (let needed = made + 1; needed <= MOST_REPEATS; needed = Math.ceil(needed * 1.01)) {
    const scaled = tallies.map((tally) => tally.map((count) => (count * needed) / sum(tally)));
    if (judge(scaled, limit, confidence)?.verdict !== "too_few") return { ...seen, needed };
  }
  return { ...seen, needed: null };
}

function judge(tallies: number[][], limit: number, confidence: number): Omit<FlipVerdict, "needed"> | null {
  const bounds = flipRateInterval(tallies, 2 * confidence - 1);
  if (bounds === null) return null;
  const { value, low, high } = bounds;
  const verdict = high <= limit ? "passed" : low > limit ? "missed" : "too_few";
  return { verdict, flipRate: value, lowerBound: low, upperBound: high };
}
