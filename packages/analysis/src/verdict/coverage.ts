import { fisherExact } from "@drift/stats/fisher-exact";
import { NOT_ASKED, type RunMatrix, UNKNOWN, WRONG } from "./run-matrix.ts";
import type { Day } from "./timeline.ts";

/** The share of items that must be graded on both sides before nothing found may be called `steady`. */
export const LEAST_COVERAGE = 0.9;

/** How many items were graded at least once on every one of the sides. */
export function gradedItems(...sides: (readonly Day[])[]): number {
  const items = sides[0]?.[0]?.places.length ?? 0;
  let graded = items;
  for (let item = 0; item < items; item++) {
    for (const side of sides) {
      if (isGraded(side, item)) continue;
      graded--;
      break;
    }
  }
  return graded;
}

function isGraded(days: readonly Day[], item: number): boolean {
  for (const { passes, places } of days) {
    for (const { grades } of passes) if ((grades[places[item] ?? -1] ?? NOT_ASKED) >= WRONG) return true;
  }
  return false;
}

export function sharedItems(previous: RunMatrix, current: RunMatrix): number {
  if (current.keys.every((key, item) => previous.keys[item] === key)) return current.keys.length;
  const known = new Set(previous.keys);
  return current.keys.filter((key) => known.has(key)).length;
}

/**
 * How many items the two runs should have in common. Items that an edit added to a suite, or took out, are
 * not missing. An import has no suite but its rows, so there an item without rows is.
 */
export function expectedItems(previous: RunMatrix, current: RunMatrix): number {
  return current.settings === null
    ? Math.max(previous.keys.length, current.keys.length)
    : sharedItems(previous, current);
}

/** Fisher's p-value for two runs' shares of failed and cut-off calls. */
export function ungradedShift(previous: RunMatrix, current: RunMatrix): number {
  return fisherExact(...countCalls(previous), ...countCalls(current));
}

function countCalls({ sittings }: RunMatrix): [ungraded: number, graded: number] {
  let [ungraded, graded] = [0, 0];
  for (const { grades } of sittings.flatMap((sitting) => sitting.passes)) {
    for (let item = 0; item < grades.length; item++) {
      const grade = grades[item] ?? NOT_ASKED;
      if (grade >= WRONG) graded++;
      else if (grade !== NOT_ASKED) ungraded++;
    }
  }
  return [ungraded, graded];
}

/** Whether any item's request on one of the later days is not what it was on the earlier day. */
export function requestMoved(earlier: Day | undefined, later: readonly Day[]): boolean {
  const sent = earlier?.passes[0]?.requests;
  if (!sent) return false;
  return later.some(({ passes, places }) =>
    places.some((place, item) => {
      const [was, is] = [
        sent[earlier.places[item] ?? -1] ?? UNKNOWN,
        passes[0]?.requests?.[place] ?? UNKNOWN,
      ];
      return was !== UNKNOWN && is !== UNKNOWN && was !== is;
    }),
  );
}
