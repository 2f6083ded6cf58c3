import { hasEnoughDays, meanMismatches } from "./across-sittings.ts";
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
  const firedWithin = (level: number): Finding[] =>
    otherOnsets(timeline)
      .map((onset) => divideAt(timeline, scores, onset, level))
      .filter((finding) => finding.bySittings && fires(finding, level) && !mayPass(finding, level));
  const fromStart = fires(atStart, share) ? [atStart] : [];
  if (fromStart.length > 0 || firedWithin(SHARES.within / arms).length > 0) {
    const fired = [...fromStart, ...firedWithin(share)];
    return fired.reduce((best, next) => (support(timeline, next) > support(timeline, best) ? next : best));
  }
  const back = lookBack(timeline, scores, SHARES.look_back / arms);
  return back && back.bySittings === atStart.bySittings && fires(back, back.share) ? back : atStart;
}

/**
 * Two last days that are further from each other than from the baseline may be a vendor's bad spell. They wait
 * as incidents, and if it lasts the next run dates the change to them.
 */
function mayPass({ aspects, before, after }: Finding, level: number): boolean {
  const [first, second, third] = after;
  if (first === undefined || second === undefined || third !== undefined) return false;
  return aspects.every(({ needs, scores }) => {
    const apart = scores.mismatches[first]?.[second] ?? 0;
    return needs > level || after.every((day) => apart > meanMismatches(scores, day, before));
  });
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
