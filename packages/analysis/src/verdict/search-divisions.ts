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
  const fromStart = fires(atStart, share) ? atStart : null;
  const firesWithin = (onset: number): boolean =>
    firedAt(timeline, scores, onset, SHARES.within / arms) !== null;
  if (fromStart || otherOnsets(timeline).some(firesWithin)) {
    return likeliest(timeline, scores, fromStart, share) ?? atStart;
  }
  const back = lookBack(timeline, scores, SHARES.look_back / arms);
  return back && back.bySittings === atStart.bySittings && fires(back, back.share) ? back : atStart;
}

function firedAt(
  timeline: Timeline,
  scores: readonly Scores[],
  onset: number,
  share: number,
): Finding | null {
  const finding = divideAt(timeline, scores, onset, share);
  return finding.bySittings && fires(finding, share) && !mayPass(finding, share) ? finding : null;
}

/** The test across items is dear, so onsets are tried in the order of their fit, until none can beat the best. */
function likeliest(
  timeline: Timeline,
  scores: readonly Scores[],
  fromStart: Finding | null,
  share: number,
): Finding | null {
  const candidates = otherOnsets(timeline).map((onset) => {
    const untested = divideAt(timeline, scores, onset, 0);
    return { onset, atMost: support(timeline, { ...untested, share: Number.POSITIVE_INFINITY }) };
  });
  let best = fromStart;
  for (const { onset, atMost } of candidates.sort((a, b) => b.atMost - a.atMost)) {
    const toBeat = best ? support(timeline, best) : Number.NEGATIVE_INFINITY;
    if (atMost <= toBeat) break;
    const finding = firedAt(timeline, scores, onset, share);
    if (finding && support(timeline, finding) > toBeat) best = finding;
  }
  return best;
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
