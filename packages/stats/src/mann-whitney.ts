import { sum } from "./mean.ts";
import { normalCdf } from "./normal-distribution.ts";

export interface MannWhitney {
  /** The pairs in which `after` is the higher, with half of those that tie. */
  u: number;
  /** One-sided: the chance of a `u` this low if both sides were drawn alike. */
  p: number;
}

const EXACT_UP_TO = 8;

/**
 * Mann and Whitney's (1947) test that `after` tends to be lower than `before`. It is exact when nothing ties
 * and a side has at most eight values, and otherwise normal, corrected for ties and continuity, as in SciPy.
 * Null if a side is empty.
 */
export function mannWhitney(before: readonly number[], after: readonly number[]): MannWhitney | null {
  const [m, n] = [after.length, before.length];
  if (m === 0 || n === 0) return null;
  let [u, below, ties] = [0, 0, 0];
  for (const [inBefore, inAfter] of tiedGroups(before, after)) {
    u += inAfter * (below + inBefore / 2);
    below += inBefore;
    ties += (inBefore + inAfter) ** 3 - (inBefore + inAfter);
  }
  if (ties === 0 && Math.min(m, n) <= EXACT_UP_TO)
    return { u, p: exactTail(u, Math.min(m, n), Math.max(m, n)) };
  const variance = ((m * n) / 12) * (m + n + 1 - ties / ((m + n) * (m + n - 1)));
  return { u, p: variance > 0 ? normalCdf((u + 0.5 - (m * n) / 2) / Math.sqrt(variance)) : 1 };
}

/** How often each side has each value, from the lowest value up. */
function tiedGroups(before: readonly number[], after: readonly number[]): [number, number][] {
  const groups = new Map<number, [number, number]>();
  for (const [side, values] of [[0, before] as const, [1, after] as const]) {
    for (const value of values) {
      const group = groups.get(value) ?? [0, 0];
      group[side] += 1;
      groups.set(value, group);
    }
  }
  return [...groups].sort(([a], [b]) => a - b).map(([, group]) => group);
}

/** The orderings with each U are the coefficients of the Gaussian binomial ∏ (1 − q^(n+i)) / (1 − q^i). */
function exactTail(u: number, m: number, n: number): number {
  const ways: number[] = Array(u + 1).fill(0);
  ways[0] = 1;
  let orderings = 1;
  for (let i = 1; i <= m; i++) {
    for (let at = u; at >= n + i; at--) ways[at] = (ways[at] ?? 0) - (ways[at - n - i] ?? 0);
    for (let at = i; at <= u; at++) ways[at] = (ways[at] ?? 0) + (ways[at - i] ?? 0);
    orderings = (orderings * (n + i)) / i;
  }
  return Math.min(1, sum(ways) / orderings);
}
