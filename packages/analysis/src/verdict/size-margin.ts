import { sum } from "@drift/stats/mean";
import { normalQuantile, Z_95 } from "@drift/stats/normal-distribution";
import { tQuantile } from "@drift/stats/t-distribution";
import { acrossSittings, LEAST_VARIANCE } from "./across-sittings.ts";
import type { Sides } from "./odd-days.ts";
import { meanStrayed, type Row, type Scores } from "./scores.ts";
import type { AspectTest } from "./test-division.ts";

/** Calls on each side from which an item that turned over completely is taken to have changed. */
const CLEAR_CALLS = 3;

/**
 * Half the width of a 95% interval for the sum of the items' `moves`. The suite is frozen, so its items are no
 * sample: all that is uncertain is what they would have answered on other days.
 */
export function sizeMargin(test: AspectTest, sides: Sides, moves: readonly number[], fired: boolean): number {
  const { scores, p } = test;
  const margin = p.sittings === null ? marginOfFewDays(scores, sides, moves) : marginOfDays(scores, sides);
  return fired ? Math.min(margin, Math.abs(sum(moves)) * testBasedShare(test)) : margin;
}

/**
 * The days' totals show good and bad days too, but are few. They may agree by luck, most of all where a signal
 * only just fired, so the margin is never less than the items' own noise makes it.
 */
function marginOfDays(scores: Scores, sides: Sides): number {
  const { error, df } = acrossSittings(scores, sides);
  const own = sum(scores.rows.map((row) => varianceOfMove(row, scores, sides)));
  return Math.max(tQuantile(0.975, df) * error, Z_95 * Math.sqrt(own));
}

function varianceOfMove(row: Row, { aspect }: Scores, sides: Sides): number {
  const [before, after] = [sideOf(row, sides.before), sideOf(row, sides.after)];
  if (Number.isNaN(before.mean + after.mean)) return 0;
  if (aspect === "accuracy") return before.variance + after.variance;
  // The delta method, with the slopes of `excessMismatch`.
  return (
    (1 - 2 * before.mean) ** 2 * after.variance +
    (4 * before.mean - 2 * after.mean - 1) ** 2 * before.variance
  );
}

/** An item's mean share on some days, and the variance of that mean. */
function sideOf(row: Row, days: readonly number[]): { mean: number; variance: number } {
  const mean = meanStrayed(row, days);
  let squares = 0;
  let known = 0;
  for (const day of days) {
    const share = row.strayed[day] ?? Number.NaN;
    if (Number.isNaN(share)) continue;
    squares += (share - mean) ** 2;
    known++;
  }
  return { mean, variance: known > 1 ? squares / (known - 1) / known : 0 };
}

/**
 * A day's repeats lean together, so they understate the noise. Each move counts as noise instead, but for items
 * that turned over completely: chance turns as many each way, so those that went against the change count twice.
 */
function marginOfFewDays({ repeats }: Scores, { before, after }: Sides, moves: readonly number[]): number {
  const direction = Math.sign(sum(moves));
  const clear = Math.min(before.length, after.length) * repeats >= CLEAR_CALLS;
  const noise = moves.map((move) => (clear && Math.abs(move) === 1 ? 1 - direction * move : move ** 2));
  const least = (LEAST_VARIANCE / repeats) * (1 / before.length + 1 / after.length);
  return Z_95 * Math.sqrt(Math.max(least, sum(noise)));
}

/**
 * Miettinen's test-based margin, as a share of the size, from the weaker of the tests. It seldom binds, and keeps
 * zero out of the interval where the exact test is surer than the normal approximation.
 */
function testBasedShare({ scores, p }: AspectTest): number {
  const weaker = Math.max(p.items ?? 0, p.sittings ?? 0);
  return Z_95 / -normalQuantile(scores.aspect === "accuracy" ? weaker / 2 : weaker);
}
