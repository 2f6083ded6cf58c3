import { type PromptSeries, type Split, totalOn } from "./prompt-series.ts";

/** The chance that a stray answer, or another model's, is one that the baseline never had. */
const NOVEL = 0.9;

/** An answer on one day, and how likely it was from the days before. */
export interface Sighting {
  answer: number;
  /** Of the day's samples. */
  share: number;
  /** Its chance from the same model on an ordinary day, and from anything else. */
  usual: number;
  foreign: number;
}

export interface Forecast {
  /** The answers of each day after the split. None where the prompt was not answered. */
  days: Sighting[][];
  /** How readily the prompt gets new answers: their chance on a day, times the days that are known. */
  restlessness: number;
}

/** Forecasts each day after a split from all those before it, as if nothing had changed. */
export function forecast({ answered, shares }: PromptSeries, { before, after }: Split): Forecast {
  const known: { answer: number; daily: number[]; total: number }[] = [];
  let [kinds, once, daysKnown] = [0, 0, totalOn(answered, before)];
  for (const [answer, daily] of shares) {
    const total = totalOn(daily, before);
    known.push({ answer, daily, total });
    // An answer that came to less than a day's samples counts for less.
    kinds += Math.min(1, total);
    if (total <= 1) once += total;
  }
  const restlessness = restlessnessOf(kinds, once);
  const days: Sighting[][] = [];
  for (const day of after) {
    const sightings: Sighting[] = [];
    days.push(sightings);
    if (!answered[day] || kinds === 0) continue;
    const unseen = restlessness / (daysKnown + 1);
    for (const each of known) {
      const { answer, daily, total } = each;
      const share = daily[day];
      if (!share) continue;
      const usual = total > 0 ? ((1 - unseen) * total) / daysKnown : unseen;
      const foreign = total > 0 ? ((1 - NOVEL) * Math.min(1, total)) / kinds : NOVEL;
      sightings.push({ answer, share, usual, foreign });
      each.total += share;
    }
    daysKnown += 1;
  }
  return { days, restlessness };
}

/** Good-Turing's estimate is the answers that came once. Where they are few it is noisy, and all answers have a say. */
function restlessnessOf(kinds: number, once: number): number {
  return Math.max(once - 1, 0.2 + 0.3 * (Math.max(0, kinds - 1) + once));
}
