import { sum } from "@drift/stats/mean";
import { dayFigure } from "./across-sittings.ts";
import { gradedItems } from "./coverage.ts";
import type { Sides } from "./odd-days.ts";
import { meanStrayed, type Scores, scoresOf } from "./scores.ts";
import { type Day, span } from "./timeline.ts";

/** An item that does not always answer alike. */
export interface Wavering {
  /** The share of its calls that stray. */
  share: number;
  /** Of that share, from day to day. */
  variance: number;
}

export interface Spread {
  wavering: Wavering[];
  /** The variance of the days' figures, in items squared, which takes in good and bad days too. 0 if unknown. */
  days: number;
}

/** What decides how small a drop can be found. */
export interface Noise {
  items: number;
  /** Days on each side. */
  before: number;
  after: number;
  /** Calls an item a day. */
  repeats: number;
  accuracy: Spread;
  answers: Spread;
}

export function noiseOf([accuracy, extracted]: readonly Scores[], sides: Sides, items: number): Noise {
  return {
    items,
    before: sides.before.length,
    after: sides.after.length,
    repeats: accuracy?.repeats ?? 1,
    accuracy: spreadOf(accuracy, sides),
    answers: spreadOf(extracted, sides),
  };
}

/**
 * The noise that as many days again would meet. With one day, its repeats stand for days. Null with one call
 * an item, which shows nothing of the noise.
 */
export function noiseWithin(days: readonly Day[]): Noise | null {
  const units =
    days.length === 1 ? days.flatMap((day) => day.passes.map((pass) => ({ ...day, passes: [pass] }))) : days;
  if (units.length < 2) return null;
  const noise = noiseOf(scoresOf(units), { before: span(0, units.length), after: [] }, gradedItems(days));
  const repeated = days.length === 1 ? withRepeats(noise, units.length) : noise;
  return { ...repeated, before: days.length, after: days.length };
}

/** As if an item's calls within a day were independent, which is the most that more of them can do. */
export function withRepeats(noise: Noise, repeats: number): Noise {
  const factor = noise.repeats / repeats;
  const scaled = ({ wavering, days }: Spread): Spread => ({
    wavering: wavering.map(({ share, variance }) => ({ share, variance: variance * factor })),
    days: days * factor,
  });
  return { ...noise, repeats, accuracy: scaled(noise.accuracy), answers: scaled(noise.answers) };
}

/** What the wavering items add to the variance of a day's count of right answers, each on its own. */
export function ownVariance(wavering: readonly Wavering[]): number {
  return sum(wavering.map(({ variance }) => variance));
}

function spreadOf(scores: Scores | undefined, { before, after }: Sides): Spread {
  if (!scores) return { wavering: [], days: 0 };
  const all = [...before, ...after];
  // With one day a side, only their difference shows the noise.
  const groups = all.length > 2 && after.length > 0 ? [before, after] : [all];
  const variance = (strayed: number[]): number =>
    sum(groups.map((days) => squares(strayed, days))) / (all.length - groups.length);
  const figures = before.length > 1 ? scores.totals.map((_, day) => dayFigure(scores, day, before)) : [];
  return {
    wavering: scores.rows.map((row) => ({
      share: meanStrayed(row, all) || 0,
      variance: variance(row.strayed),
    })),
    days: variance(figures),
  };
}

function squares(strayed: number[], days: readonly number[]): number {
  const centre = meanStrayed({ item: 0, strayed }, days);
  let total = 0;
  for (const day of days) total += ((strayed[day] ?? Number.NaN) - centre) ** 2 || 0;
  return total;
}
