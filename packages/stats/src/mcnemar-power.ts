import { mcnemar } from "./mcnemar.ts";

/** The chances that one side alone gets an item right: the expected side, or the other. */
export interface SplitChances {
  win: number;
  loss: number;
}

/**
 * The chance that McNemar's exact two-sided test finds the expected side ahead, when each item is asked once.
 * It is linear in each item's chances, so unbiased estimates of those give an unbiased estimate of it.
 * @example mcnemarPower(Array(6).fill({ win: 0.5, loss: 0 }), 0.05) // 1 / 64
 */
export function mcnemarPower(items: readonly SplitChances[], alpha: number): number {
  const width = items.length + 1;
  // The chance of each count of wins (row) and losses (column) so far.
  const chances = new Float64Array(width * width);
  const at = (wins: number, losses: number): number =>
    wins < 0 || losses < 0 ? 0 : (chances[wins * width + losses] ?? 0);
  chances[0] = 1;
  for (const [done, { win, loss }] of items.entries()) {
    for (let wins = done + 1; wins >= 0; wins--) {
      for (let losses = done + 1 - wins; losses >= 0; losses--) {
        chances[wins * width + losses] =
          at(wins, losses) * (1 - win - loss) + at(wins - 1, losses) * win + at(wins, losses - 1) * loss;
      }
    }
  }
  let power = 0;
  for (let wins = 1; wins < width; wins++) {
    for (let losses = 0; losses < Math.min(wins, width - wins) && mcnemar(losses, wins) < alpha; losses++) {
      power += at(wins, losses);
    }
  }
  return Math.max(0, Math.min(1, power));
}
