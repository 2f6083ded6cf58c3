import { bisect } from "./bisect.ts";
import type { Interval } from "./interval.ts";
import { Z_95 } from "./normal-distribution.ts";

/** Of `n` pairs, those that went up and those that went down. They need not be whole numbers. */
export interface Moves {
  gains: number;
  losses: number;
  n: number;
}

/**
 * Differences from −1 to 1 as the moves that have the same sum and sum of squares, or else the fewest with that
 * sum. For differences of −1, 0 and 1 they are the counts.
 */
export function toMoves(differences: readonly number[]): Moves {
  let [total, squares] = [0, 0];
  for (const difference of differences) {
    total += difference;
    squares += difference ** 2;
  }
  const moved = Math.max(squares, Math.abs(total));
  return { gains: (moved + total) / 2, losses: (moved - total) / 2, n: differences.length };
}

/** The score statistic against a true difference of `delta` (Tango 1998, Statistics in Medicine 17:891). */
export function tangoScore({ gains, losses, n }: Moves, delta: number): number {
  const b = (2 * n - gains + losses) * delta - gains - losses;
  const lossChance = (Math.sqrt(Math.max(0, b * b + 8 * n * losses * delta * (1 - delta))) - b) / (4 * n);
  const excess = gains - losses - n * delta;
  return excess === 0 ? 0 : excess / Math.sqrt(Math.max(0, n * (2 * lossChance + delta * (1 - delta))));
}

/**
 * The difference of two paired rates, with Tango's interval, which keeps its width when no pair differs.
 * @example tangoInterval({ gains: 0, losses: 0, n: 125 }) // 0, from −0.0298 to 0.0298
 */
export function tangoInterval(moves: Moves, z = Z_95): Interval | null {
  if (moves.n === 0) return null;
  const value = (moves.gains - moves.losses) / moves.n;
  const rising = (delta: number): number => -tangoScore(moves, delta);
  return { value, low: bisect(rising, -z, -1, value), high: bisect(rising, z, value, 1) };
}
