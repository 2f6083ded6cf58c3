import type { Interval } from "./interval.ts";
import { sum } from "./mean.ts";
import { Z_95 } from "./normal-distribution.ts";
import { tQuantile } from "./t-distribution.ts";
import { wilsonInterval } from "./wilson-interval.ts";

/** `k` of `n` trials that may not be independent of each other. */
export interface Cluster {
  k: number;
  n: number;
}

/**
 * Both intervals below add this to the clusters' sum of squares, as if one more cluster had gone wholly the
 * other way. A rare cluster that fails throughout is often missing from the sample, which then looks too even.
 */
const UNSEEN = 1;

/**
 * The share over all clusters, with Wilson's 95% interval for the independent trials that they are worth
 * (Korn and Graubard 1998). With no event, that is just under one trial a cluster. Null without trials.
 * @example clusteredRate(Array(35).fill({ k: 0, n: 5 })) // 0 to 0.1055
 */
export function clusteredRate(clusters: readonly Cluster[]): Interval | null {
  const pooled = pool(clusters);
  if (pooled === null) return null;
  const { value, squares, count, trials } = pooled;
  const size = Math.min(trials, (count * (count * value * (1 - value) + UNSEEN)) / (squares + UNSEEN));
  const worth = size * (Z_95 / studentReach(count)) ** 2;
  const interval = wilsonInterval(value * worth, worth);
  return interval && { ...interval, value };
}

/** The mean difference of pairs, where `k` is a cluster's gains less its losses, with Student's 95% interval. */
export function clusteredDifference(clusters: readonly Cluster[]): Interval | null {
  const pooled = pool(clusters);
  if (pooled === null) return null;
  const { value, squares, count } = pooled;
  const reach = count < 2 ? 2 : studentReach(count) * Math.sqrt((squares + UNSEEN) / count / (count - 1));
  return { value, low: Math.max(-1, value - reach), high: Math.min(1, value + reach) };
}

function studentReach(clusters: number): number {
  return tQuantile(0.975, Math.max(1, clusters - 1));
}

/** `squares` is of the ratio estimator's residuals (Cochran 1977, section 3.12), in clusters of the mean size. */
function pool(clusters: readonly Cluster[]) {
  const count = clusters.filter(({ n }) => n > 0).length;
  if (count === 0) return null;
  const trials = sum(clusters.map(({ n }) => n));
  const value = sum(clusters.map(({ k }) => k)) / trials;
  const squares = sum(clusters.map(({ k, n }) => (((k - value * n) * count) / trials) ** 2));
  return { value, squares, count, trials };
}
