import { binomialCdf, binomialQuantile } from "@drift/stats/binomial-distribution";
import { Z_95 } from "@drift/stats/normal-distribution";
import { tangoScore } from "@drift/stats/tango-interval";

export const WANTED_CHANCE = 0.85;
/** The share of items on which two answers differ at a floor of 3%. */
export const USUAL_NOISE = 0.015;
const MOST_ITEMS = 100_000;

/** What an unchanged candidate can expect of a gate. */
export interface Prospect {
  items: number;
  margin: number;
  /** The mean squared difference an item that the figures assume. */
  noise: number;
  chance: number;
  /** What would make the chance 85%. Null if it is that already, or nothing within reason would. */
  needed_margin: number | null;
  needed_items: number | null;
}

export function prospect(items: number, margin: number, noise: number): Prospect {
  const chance = passChance(items, margin, noise);
  const known = { items, margin, noise, chance };
  if (chance >= WANTED_CHANCE) return { ...known, needed_margin: null, needed_items: null };
  const tenths = firstThat(
    Math.floor(margin * 1000),
    990,
    (each) => passChance(items, each / 1000, noise) >= WANTED_CHANCE,
  );
  return {
    ...known,
    needed_margin: tenths === null ? null : tenths / 1000,
    needed_items: searchItems(items, (n) => passChance(n, margin, noise) >= WANTED_CHANCE),
  };
}

/** Each item differs with the chance `noise`, and as often one way as the other. */
export function passChance(n: number, margin: number, noise: number): number {
  const most = binomialQuantile(1 - 1e-4, n, noise);
  let chance = 0;
  for (let moved = binomialQuantile(1e-4, n, noise); moved <= most; moved++) {
    const passes = (gains: number): boolean =>
      tangoScore({ gains, losses: moved - gains, n }, -margin) > Z_95;
    const fewestGains = firstThat(0, moved, passes);
    if (fewestGains === null) continue;
    const likelihood = binomialCdf(moved, n, noise) - binomialCdf(moved - 1, n, noise);
    chance += likelihood * (1 - binomialCdf(fewestGains - 1, moved, 0.5));
  }
  return chance;
}

/** With fewer items, two sides that answer alike cannot pass: 125 at a margin of 3 points. */
export function fewestItems(margin: number): number {
  return Math.floor((Z_95 ** 2 * (1 - margin)) / margin) + 1;
}

/** The fewest items, from `from` up, that are enough. */
export function searchItems(from: number, isEnough: (items: number) => boolean): number | null {
  for (let low = Math.max(1, from); low < MOST_ITEMS; low *= 2) {
    const found = firstThat(low, 2 * low, isEnough);
    if (found !== null) return found;
  }
  return null;
}

/** The first whole number of a range from which on `holds` is true. */
function firstThat(first: number, last: number, holds: (value: number) => boolean): number | null {
  if (!holds(last)) return null;
  let [low, high] = [first, last];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
