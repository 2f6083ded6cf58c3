import type { Interval } from "./interval.ts";
import { sum } from "./mean.ts";
import { wilsonInterval } from "./wilson-interval.ts";

/** An estimate from 0 to 1 that varies no more than the share of so many independent trials would. */
export interface Share {
  value: number;
  trials: number;
}

/** The mean of independent shares, with Wilson's interval for the trials that they are worth together. */
export function meanShare(shares: readonly Share[]): Interval | null {
  if (shares.length === 0) return null;
  const value = sum(shares.map((share) => share.value)) / shares.length;
  const trials = shares.length ** 2 / sum(shares.map((share) => 1 / share.trials));
  const interval = wilsonInterval(value * trials, trials);
  return interval && { ...interval, value };
}
