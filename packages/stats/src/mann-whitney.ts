import { logChoose } from "./log-gamma.ts";
import { sum } from "./mean.ts";
import { normalCdf } from "./normal-distribution.ts";

export interface MannWhitney {
  /** The pairs in which `after` is the higher, with half of those that tie. */
  u: number;
  /** One-sided: the chance of a `u` this low if both sides were drawn alike. */
  p: number;
  /** The same chance over every way to deal these very values, ties and all. Null when they are too many. */
  exactP: number | null;
}

const EXACT_UP_TO = 8;
const MOST_STEPS = 300_000;

/**
 * Mann and Whitney's (1947) test that `after` tends to be lower than `before`. `p` is exact when nothing ties
 * and a side has at most eight values, and otherwise normal, corrected for ties and continuity, as in SciPy.
 * Null if a side is empty.
 */
export function mannWhitney(before: readonly number[], after: readonly number[]): MannWhitney | null {
  const [m, n] = [after.length, before.length];
  if (m === 0 || n === 0) return null;
  let [u, below, ties] = [0, 0, 0];
  const groups = tiedGroups(before, after);
  for (const [inBefore, inAfter] of groups) {
    u += inAfter * (below + inBefore / 2);
    below += inBefore;
    ties += (inBefore + inAfter) ** 3 - (inBefore + inAfter);
  }
  if (ties === 0 && Math.min(m, n) <= EXACT_UP_TO) {
    const p = exactTail(u, Math.min(m, n), Math.max(m, n));
    return { u, p, exactP: p };
  }
  const variance = ((m * n) / 12) * (m + n + 1 - ties / ((m + n) * (m + n - 1)));
  const p = variance > 0 ? normalCdf((u + 0.5 - (m * n) / 2) / Math.sqrt(variance)) : 1;
  return { u, p, exactP: tiedTail(groups.map(sum), m, u) };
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

/**
 * The chance that `m` values, dealt from tied groups of these sizes, have a U of at most `u`. The normal
 * curve is furthest off when nearly all values tie, which is just when there are few deals to count.
 */
function tiedTail(sizes: number[], m: number, u: number): number | null {
  let total = 0;
  // Ranks are doubled, so that the middle rank of a group is whole.
  const groups = sizes.map((size) => {
    total += size;
    return { size, rank: 2 * total - size + 1 };
  });
  const [largest = { size: 0, rank: 0 }, ...rest] = groups.sort((a, b) => b.size - a.size);
  // A key is a sum of ranks times (m + 1), plus how many values have been dealt.
  if (!Number.isSafeInteger(2 * total * (m + 1) ** 2)) return null;
  let chances = new Map([[0, 1]]);
  let [left, steps] = [total, 0];
  for (const { size, rank } of rest) {
    const next = new Map<number, number>();
    const splits = new Map<number, number[]>();
    for (const [key, chance] of chances) {
      const wanted = m - (key % (m + 1));
      const split = splits.get(wanted) ?? hypergeometric(left, size, wanted);
      splits.set(wanted, split);
      steps += split.length;
      if (steps > MOST_STEPS) return null;
      split.forEach((share, taken) => {
        const to = key + taken * (rank * (m + 1) + 1);
        if (share > 0) next.set(to, (next.get(to) ?? 0) + chance * share);
      });
    }
    chances = next;
    left -= size;
  }
  let tail = 0;
  for (const [key, chance] of chances) {
    const dealt = key % (m + 1);
    if ((key - dealt) / (m + 1) + (m - dealt) * largest.rank <= 2 * u + m * (m + 1)) tail += chance;
  }
  return Math.min(1, tail);
}

/** The chances that 0, 1, 2… of `wanted` values, drawn from `all`, come from a group of `size`. */
function hypergeometric(all: number, size: number, wanted: number): number[] {
  return Array.from({ length: Math.min(size, wanted) + 1 }, (_, taken) =>
    wanted - taken > all - size
      ? 0
      : Math.exp(logChoose(size, taken) + logChoose(all - size, wanted - taken) - logChoose(all, wanted)),
  );
}
