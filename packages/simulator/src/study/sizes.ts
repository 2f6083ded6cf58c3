import type { Random } from "@drift/stats/seeded-random";
import { verdicts } from "./rules.ts";
import { ITEMS, ONE_SITTING, type Shift, simulatedArm, type World } from "./world.ts";

export interface SizeCase {
  world: World;
  shift: Shift;
  /** Earlier runs of five sittings, or else one run by hand on each side. */
  earlier: 1 | 3 | "by hand";
}

export interface Sizes {
  /** Arms in which the signal that the change should move fired. */
  found: number;
  /** Of those, the intervals that hold the true size, and those that hold zero. */
  covered: number;
  withZero: number;
}

/** How often the interval of a finding holds the size that the change really has on this suite. */
export function sizes({ world, shift, earlier }: SizeCase, trials: number, random: Random): Sizes {
  const counts = { found: 0, covered: 0, withZero: 0 };
  const plan = earlier === "by hand" ? ONE_SITTING : {};
  const truth = trueSize(shift);
  for (let trial = 0; trial < trials; trial++) {
    const nextRun = simulatedArm(world, random);
    const before = Array.from({ length: earlier === 3 ? 3 : 1 }, () => nextRun(plan));
    const signals = verdicts([...before, nextRun({ ...plan, shift })]).at(-1)?.signals;
    const { accuracy, answers } = signals ?? {};
    const byKind = {
      lost: accuracy,
      routed: accuracy,
      swapped: answers?.extracted,
      reworded: answers?.wording,
    };
    const measure = byKind[shift.kind];
    if (measure?.state !== "fired" || !measure.size) continue;
    const { low, high } = measure.size;
    counts.found++;
    if (low <= truth && truth <= high) counts.covered++;
    if (low <= 0 && 0 <= high) counts.withZero++;
  }
  return counts;
}

function trueSize({ kind, size }: Shift): number {
  const items = Math.round(size * ITEMS);
  if (kind === "swapped") return (2 * (items >> 1)) / ITEMS;
  // Only the 70% of items with one opening stray more: for the others, a new opening is no more unlike than the old.
  if (kind === "reworded") return 0.7 * size;
  return -items / ITEMS;
}
