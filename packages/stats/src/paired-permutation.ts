import { sum } from "./mean.ts";

/** One item's scores on each side: whole numbers, from 0. */
export interface Stratum {
  before: readonly number[];
  after: readonly number[];
}

/**
 * An item's part in the statistic, as a whole number, if the scores dealt to `after` add up to `total`.
 * It may read the sides' sizes and their pooled scores, but not which side holds which.
 */
export type Contribution = (total: number, stratum: Stratum) => number;

/** The chances of consecutive whole numbers. */
interface Lattice {
  from: number;
  chances: number[];
}

/** Tails lighter than this are cut off to save time. */
const NEGLIGIBLE = 1e-24;
/** What was cut off could matter below this, so it is the least p-value. */
const LEAST_P = 1e-15;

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
  // Items that hold the same scores have the same null distribution, and there are few kinds.
  const kinds = new Map<string, Outcome[]>();
  let lattice: Lattice = { from: 0, chances: [1] };
  let observed = 0;
  for (const stratum of strata) {
    observed += contribution(sum(stratum.after), stratum);
    const kind = kindOf(stratum);
    const outcomes = kinds.get(kind) ?? outcomesOf(stratum, contribution);
    kinds.set(kind, outcomes);
    lattice = convolve(lattice, outcomes);
  }
  const at = observed - lattice.from;
  const tail = (chances: number[]): number => Math.min(1, Math.max(LEAST_P, sum(chances)));
  return {
    lower: tail(lattice.chances.slice(0, Math.max(0, at + 1))),
    upper: tail(lattice.chances.slice(Math.max(0, at))),
  };
}

interface Outcome {
  value: number;
  chance: number;
}

function kindOf({ before, after }: Stratum): string {
  const counts: number[] = [];
  for (const side of [before, after]) for (const score of side) counts[score] = (counts[score] ?? 0) + 1;
  return `${after.length} ${counts.join()}`;
}

/** What an item may contribute when as many scores as `after` has are dealt at random, least first. */
function outcomesOf(stratum: Stratum, contribution: Contribution): Outcome[] {
  const scores = [...stratum.before, ...stratum.after];
  const width = sum(scores) + 1;
  const last = stratum.after.length * width;
  const ways: number[] = new Array(last + width).fill(0);
  ways[0] = 1;
  for (const score of scores) {
    for (let cell = last - 1; cell >= 0; cell--) {
      const count = ways[cell];
      if (count) ways[cell + width + score] = (ways[cell + width + score] ?? 0) + count;
    }
  }
  const dealt = ways.slice(last);
  const all = sum(dealt);
  return dealt
    .map((count, total) => ({ value: count > 0 ? contribution(total, stratum) : 0, chance: count / all }))
    .filter(({ chance }) => chance > 0)
    .sort((a, b) => a.value - b.value);
}

function convolve({ from, chances }: Lattice, outcomes: readonly Outcome[]): Lattice {
  const [least, most] = [outcomes[0]?.value ?? 0, outcomes.at(-1)?.value ?? 0];
  const next: number[] = new Array(chances.length + most - least).fill(0);
  for (const { value, chance } of outcomes) {
    for (let at = 0, to = value - least; at < chances.length; at++, to++) {
      next[to] = (next[to] ?? 0) + chance * (chances[at] ?? 0);
    }
  }
  const first = next.findIndex((chance) => chance > NEGLIGIBLE);
  const last = next.findLastIndex((chance) => chance > NEGLIGIBLE);
  return { from: from + least + first, chances: next.slice(first, last + 1) };
}
