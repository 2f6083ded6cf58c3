import { incidentsAmong } from "./incidents.ts";
import type { BaselineRun, Incident } from "./judgement.ts";
import type { RunMatrix } from "./run-matrix.ts";
import { scoresOf } from "./scores.ts";
import { baselineDays, type Day, daysOf, mergeDays, repeatsOf, span, type Timeline } from "./timeline.ts";

export interface Layout extends Timeline {
  /** The judged run's days as they were made. */
  own: Day[];
  /** Set when the runs differ in shape and so count as one day each: the incidents left out of the judged one. */
  leftOut: Incident[] | null;
}

/**
 * Lines a run up after its baseline. Days with different numbers of repeats are not exchangeable, so only
 * runs of its own shape are pooled. If there is none, it and the latest count as one day each.
 */
export function layOut(
  current: RunMatrix,
  baseline: readonly BaselineRun[],
  recall: (run: string) => RunMatrix,
): Layout {
  const own = daysOf(current, current);
  const alike = baseline.filter(({ repeats }) => repeats === repeatsOf(own));
  if (alike.length > 0) {
    const { days, pool } = baselineDays(alike, recall, current);
    return { current, days: [...days, ...own], pool, start: days.length, own, leftOut: null };
  }
  const leftOut = incidentsWithin(own);
  const latest = baseline.slice(-1);
  const earlier = baselineDays(latest, recall, current).days.filter(
    ({ number }) => !latest[0]?.incidents.includes(number),
  );
  const later = own.filter(({ number }) => !leftOut.some(({ sitting }) => sitting === number));
  return { current, days: [...mergeDays(earlier), ...mergeDays(later)], pool: 0, start: 1, own, leftOut };
}

export function incidentsWithin(days: readonly Day[]): Incident[] {
  return days.length < 3 ? [] : incidentsAmong(days, scoresOf(days), span(0, days.length));
}
