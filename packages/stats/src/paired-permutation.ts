import { sum } from "./mean.ts";

/** One item's scores on each side: whole numbers, from 0. */
export interface Stratum {
  before: readonly number[];
  after: readonly number[];
}

/** An item's part in the statistic, as a whole number, if the scores dealt to `after` add up to `total`. */
export type Contribution = (total: number, stratum: Stratum) => number;

/** The chances of consecutive whole numbers. */
interface Lattice {
  from: number;
  chances: Float64Array;
}

/** Tails lighter than this are cut off to save time, so it is also the least p-value. */
const NEGLIGIBLE = 1e-60;

/**
 * The exact permutation test that shuffles each item's scores between the sides, and sums over items.
 * Items are shuffled independently, so the null distribution is a convolution and nothing is sampled.
 * Gives the chances of a sum as low, and as high, as the one seen. With one score of 0 or 1 a side, twice
 * the smaller is McNemar's p-value.
 */
export function pairedPermutation(
  strata: readonly Stratum[],
  contribution: Contribution = (total) => total,
): { lower: number; upper: number } {
  let lattice: Lattice = { from: 0, chances: Float64Array.of(1) };
  let observed = 0;
  for (const stratum of strata) {
    observed += contribution(sum(stratum.after), stratum);
    const outcomes = [...dealtTotals(stratum)].flatMap((chance, total) =>
      chance > 0 ? [{ value: contribution(total, stratum), chance }] : [],
    );
    lattice = convolve(lattice, outcomes);
  }
  const at = observed - lattice.from;
  const tail = (chances: Float64Array): number => Math.min(1, Math.max(NEGLIGIBLE, sum([...chances])));
  return {
    lower: tail(lattice.chances.subarray(0, Math.max(0, at + 1))),
    upper: tail(lattice.chances.subarray(Math.max(0, at))),
  };
}

/** The chance of each total when as many scores as `after` has are dealt at random. */
function dealtTotals({ before, after }: Stratum): Float64Array {
  const scores = [...before, ...after];
  const width = sum(scores) + 1;
  const ways = new Float64Array((after.length + 1) * width);
  ways[0] = 1;
  for (const score of scores) {
    for (let cell = after.length * width - 1; cell >= 0; cell--) {
      const count = ways[cell];
      if (count) ways[cell + width + score] = (ways[cell + width + score] ?? 0) + count;
    }
  }
  const dealt = ways.subarray(after.length * width);
  const all = sum([...dealt]);
  return dealt.map((count) => count / all);
}

function convolve(
  { from, chances }: Lattice,
  outcomes: readonly { value: number; chance: number }[],
): Lattice {
  const values = outcomes.map(({ value }) => value);
  const least = Math.min(...values);
  const next = new Float64Array(chances.length + Math.max(...values) - least);
  for (const { value, chance } of outcomes) {
    for (let at = 0, to = value - least; at < chances.length; at++, to++) {
      next[to] = (next[to] ?? 0) + chance * (chances[at] ?? 0);
    }
  }
  const first = next.findIndex((chance) => chance > NEGLIGIBLE);
  const last = next.findLastIndex((chance) => chance > NEGLIGIBLE);
  return { from: from + least + first, chances: next.subarray(first, last + 1) };
}
