import { gradedItems } from "./coverage.ts";
import { type Incident, SIGNALS } from "./judgement.ts";
import { sizeBetween } from "./measure.ts";
import { oddDays } from "./odd-days.ts";
import type { Scores } from "./scores.ts";
import { type Day, refTo } from "./timeline.ts";

/** The days at `places` that stand apart from the rest of them, or are among the fingerprint's `lapses`. */
export function incidentsAmong(
  days: readonly Day[],
  all: readonly Scores[],
  places: number[],
  lapses: readonly number[] = [],
): Incident[] {
  const found = all.map((scores) => ({ scores, odd: oddDays(scores, { before: places, after: [] }) }));
  const isOdd = (place: number): boolean =>
    lapses.includes(place) || found.some(({ odd }) => odd.includes(place));
  const usual = places.filter((place) => !isOdd(place));
  const [accuracy] = all;
  return days.flatMap((day, place) => {
    if (!accuracy || !places.includes(place) || !isOdd(place) || usual.length === 0) return [];
    const size = sizeBetween(accuracy, { before: usual, after: [place] }, gradedItems([day]));
    const inAccuracy = size !== null && (size.high < 0 || size.low > 0);
    const shows = {
      accuracy: inAccuracy,
      answers: found.some(({ odd }) => odd.includes(place)),
      fingerprint: lapses.includes(place),
    };
    return [{ ...refTo(day), signals: SIGNALS.filter((name) => shows[name]), accuracy: size }];
  });
}
