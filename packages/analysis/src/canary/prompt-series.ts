import type { Reading } from "./read-day.ts";

/** One prompt over some days. A day weighs 1 however many samples it has, since they are not independent. */
export interface PromptSeries {
  key: number;
  /** For each day, 1 if the prompt was answered. */
  answered: number[];
  /** For each answer and day, the share of that day's samples that gave it. */
  shares: Map<number, number[]>;
  /** Every day gave the same answer, and no other. */
  constant: boolean;
}

export function promptSeries(days: readonly Reading[]): PromptSeries[] {
  const blank = (): number[] => new Array(days.length).fill(0);
  const all = new Map<number, PromptSeries>();
  for (const [place, { prompts }] of days.entries()) {
    for (const [key, , answers] of prompts) {
      let series = all.get(key);
      if (series === undefined) {
        series = { key, answered: blank(), shares: new Map(), constant: false };
        all.set(key, series);
      }
      series.answered[place] = 1;
      for (const answer of answers) {
        let shares = series.shares.get(answer);
        if (shares === undefined) {
          shares = blank();
          series.shares.set(answer, shares);
        }
        shares[place] = (shares[place] ?? 0) + 1 / answers.length;
      }
    }
  }
  for (const series of all.values()) {
    const [first = []] = series.shares.values();
    series.constant = series.shares.size === 1 && first.every((share) => share === 1);
  }
  return [...all.values()];
}

/** Days on each side of a possible change, by their places in the series. */
export interface Split {
  before: number[];
  after: number[];
}

export function totalOn(values: readonly number[], places: readonly number[]): number {
  let total = 0;
  for (const place of places) total += values[place] ?? 0;
  return total;
}
