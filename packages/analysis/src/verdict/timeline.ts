import type { BaselineRun, RunPart, SittingRef } from "./judgement.ts";
import { NOT_ASKED, type RunMatrix, type Sitting, WRONG } from "./run-matrix.ts";

/** A sitting, lined up with the items of the run being judged. */
export interface Day extends Sitting {
  run: string;
  /** The sittings that it stands for: more than one when a run counts as a single sitting. */
  numbers: number[];
  /** Where each of the judged run's items is in this day's arrays, or -1. */
  places: Int32Array;
}

/** The baseline's sittings and then the judged run's, in order of time. */
export interface Timeline {
  current: RunMatrix;
  days: Day[];
  /** Where the pooled baseline begins. Any days before it are the oldest run's, kept for the look back. */
  pool: number;
  /** Where the judged run begins. */
  start: number;
}

export const POOLED_RUNS = 3;

/** A run's sittings, but for those that an outage emptied of more than half. */
export function daysOf(matrix: RunMatrix, current: RunMatrix): Day[] {
  const places = placesIn(matrix, current);
  return matrix.sittings
    .filter(isMostlyGraded)
    .map((sitting) => ({ ...sitting, run: matrix.run, numbers: [sitting.number], places }));
}

function isMostlyGraded({ passes }: Sitting): boolean {
  let balance = 0;
  for (const { grades } of passes) {
    for (let item = 0; item < grades.length; item++) balance += (grades[item] ?? NOT_ASKED) >= WRONG ? 1 : -1;
    if (balance >= 0) return true;
  }
  return false;
}

/** Items pair when their keys agree and one version of one grader graded both. */
function placesIn(matrix: RunMatrix, current: RunMatrix): Int32Array {
  const places = new Int32Array(current.keys.length);
  let byKey: Map<string, number> | undefined;
  for (let item = 0; item < places.length; item++) {
    const key = current.keys[item] ?? "";
    let place = item;
    if (matrix.keys[item] !== key) {
      byKey ??= new Map(matrix.keys.map((other, index) => [other, index]));
      place = byKey.get(key) ?? -1;
    }
    const theirs = matrix.graders[place];
    const ours = current.graders[item];
    places[item] = theirs && ours && theirs !== ours ? -1 : place;
  }
  return places;
}

/** The calls an item that every one of these days made. Calls beyond that are not compared. */
export function repeatsOf(days: readonly Day[]): number {
  return Math.min(...days.map((day) => day.passes.length));
}

/**
 * The days of the last three runs, after those of the oldest. Incidents stay out, except the latest run's:
 * only what came next can tell whether they were the start of a change.
 */
export function baselineDays(
  runs: readonly BaselineRun[],
  recall: (run: string) => RunMatrix,
  current: RunMatrix,
): { days: Day[]; pool: number } {
  const read = (part: BaselineRun): Day[] =>
    daysOf(recall(part.run), current).filter(
      ({ number }) =>
        part.sittings.includes(number) && (part === runs.at(-1) || !part.incidents.includes(number)),
    );
  const oldest = runs.slice(0, -POOLED_RUNS).slice(0, 1).flatMap(read);
  return { days: [...oldest, ...runs.slice(-POOLED_RUNS).flatMap(read)], pool: oldest.length };
}

/** One run's days as a single one. */
export function mergeDays(days: readonly Day[]): Day[] {
  const servedModels = new Map<string, number>();
  for (const day of days) {
    for (const [model, calls] of day.servedModels)
      servedModels.set(model, (servedModels.get(model) ?? 0) + calls);
  }
  const [passes, numbers] = [days.flatMap((day) => day.passes), days.flatMap((day) => day.numbers)];
  return days.slice(0, 1).map((first) => ({ ...first, passes, numbers, servedModels }));
}

export function refTo({ run, number, at }: Day): SittingRef {
  return { run, sitting: number, at };
}

export function partsOf(days: readonly Day[]): RunPart[] {
  const runs = [...new Set(days.map((day) => day.run))];
  return runs.map((run) => ({ run, sittings: days.flatMap((day) => (day.run === run ? day.numbers : [])) }));
}

/** The places from `from` up to, but not including, `to`. */
export function span(from: number, to: number): number[] {
  const places: number[] = [];
  for (let place = from; place < to; place++) places.push(place);
  return places;
}

export function daysAt(timeline: Timeline, places: readonly number[]): Day[] {
  return timeline.days.filter((_, place) => places.includes(place));
}
