import { mcnemarPower } from "@drift/stats/mcnemar-power";
import { sum } from "@drift/stats/mean";
import { runningSignTest } from "@drift/stats/running-sign-test";
import { wilsonInterval } from "@drift/stats/wilson-interval";
import type { Confirmation, Direction, Find, SearchOptions } from "./discovery.ts";

export const OPPOSITE = { regressions: "improvements", improvements: "regressions" } as const;

/** Weighs the confirming calls of finds that all point in `direction`. Null without any. */
export function confirmFinds(
  finds: readonly Find[],
  direction: Direction,
  options: Pick<SearchOptions, "alpha" | "direction">,
): Confirmation | null {
  const tallies = finds.map(({ confirming }) => confirming);
  const total = (key: Direction | "pairs"): number => sum(tallies.map((tally) => tally[key]));
  const [pairs, predicted, contrary] = [total("pairs"), total(direction), total(OPPOSITE[direction])];
  const [win, loss] = [wilsonInterval(predicted, pairs), wilsonInterval(contrary, pairs)];
  if (!win || !loss) return null;

  const { alpha } = options;
  const p = Math.min(1, runningSignTest(predicted, contrary) * (options.direction ? 1 : 2));
  const value = mcnemarPower(
    tallies.map((tally) => ({
      win: tally[direction] / tally.pairs,
      loss: tally[OPPOSITE[direction]] / tally.pairs,
    })),
    alpha,
  );
  // A few calls say little of one item's chances, so the bounds give every item those of the pool.
  const pooled = (win: number, loss: number): number =>
    mcnemarPower(Array(finds.length).fill({ win, loss: Math.min(loss, 1 - win) }), alpha);
  const power = {
    value,
    low: Math.min(value, pooled(win.low, loss.high)),
    high: Math.max(value, pooled(win.high, loss.low)),
  };
  return { direction, pairs, predicted, contrary, p, confirmed: p < alpha, power };
}
