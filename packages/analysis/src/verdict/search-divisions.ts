import { hasEnoughDays } from "./across-sittings.ts";
import { SHARES } from "./levels.ts";
import type { Scores } from "./scores.ts";
import { type DivisionTest, fires, testDivision } from "./test-division.ts";
import { span, type Timeline } from "./timeline.ts";

/** A division of the timeline, whose later side begins at the place `onset`. */
export interface Finding extends DivisionTest {
  onset: number;
  /** The share of the false-alarm levels that its signals are held to. */
  share: number;
  gradual: boolean;
}

/** Weeks pass between runs and a day between sittings, so a change is some 25 times likelier to fall between runs. */
const BETWEEN_RUNS = Math.log(25);

export function divideAt(
  timeline: Timeline,
  scores: readonly Scores[],
  onset: number,
  share: number,
): Finding {
  const sides = { before: span(timeline.pool, onset), after: span(onset, timeline.days.length) };
  return { ...testDivision(scores, sides, share), onset, share, gradual: false };
}

/**
 * Looks for a change at the start of the run, then anywhere since the start of the run before, and last
 * against the oldest run. If there is none, gives the quiet test at the start of the run.
 */
export function searchDivisions(timeline: Timeline, scores: readonly Scores[], arms: number): Finding {
  const share = SHARES.run / arms;
  const atStart = divideAt(timeline, scores, timeline.start, share);
  const within = otherOnsets(timeline)
    .map((onset) => divideAt(timeline, scores, onset, share))
    .filter((finding) => finding.bySittings);
  if (fires(atStart, share) || within.some((finding) => fires(finding, SHARES.within / arms))) {
    const fired = [atStart, ...within].filter((finding) => fires(finding, share));
    return fired.reduce((best, next) => (support(timeline, next) > support(timeline, best) ? next : best));
  }
  const back = lookBack(timeline, scores, SHARES.look_back / arms);
  return back && back.bySittings === atStart.bySittings && fires(back, back.share) ? back : atStart;
}

function otherOnsets({ days, pool, start }: Timeline): number[] {
  const previous = days.findIndex((day) => day.run === days[start - 1]?.run);
  if (days.length - start < 2) return [];
  return span(previous, days.length).filter(
    (onset) => onset !== start && hasEnoughDays(onset - pool, days.length - onset),
  );
}

function support({ days }: Timeline, { aspects, onset, share }: Finding): number {
  const fit = Math.max(...aspects.filter(({ needs }) => needs <= share).map((aspect) => aspect.fit));
  return fit + (days[onset]?.run === days[onset - 1]?.run ? 0 : BETWEEN_RUNS);
}

/** A slide too slow to show between neighbours adds up against the oldest run since the last change. */
function lookBack({ days, start }: Timeline, scores: readonly Scores[], share: number): Finding | null {
  const oldest = days.filter((day) => day.run === days[0]?.run).length;
  if (oldest === start) return null;
  const sides = { before: span(0, oldest), after: span(start, days.length) };
  return { ...testDivision(scores, sides, share), onset: start, share, gradual: true };
}
