import { sum } from "./mean.ts";

/**
 * The mean, over all pairs of tallies, of the L1 distance between their shares: 0 when alike, 2 when disjoint.
 * Empty tallies are left out. Null below two.
 */
export function tallyDrift(tallies: readonly (readonly number[])[]): number | null {
  const filled = tallies.filter((tally) => sum(tally) > 0);
  const n = filled.length;
  if (n < 2) return null;
  // In order, each share is added once for every one below it, and taken away once for every one above.
  const gaps = (filled[0] ?? []).map((_, answer) => {
    const shares = filled.map((tally) => (tally[answer] ?? 0) / sum(tally)).sort((a, b) => a - b);
    return sum(shares.map((share, below) => (share - (shares[0] ?? 0)) * (2 * below - n + 1)));
  });
  return sum(gaps) / ((n * (n - 1)) / 2);
}
