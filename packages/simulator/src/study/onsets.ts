import type { Random } from "@drift/stats/seeded-random";
import { verdicts } from "./rules.ts";
import { type Shift, simulatedArm, type World } from "./world.ts";

export interface Onsets {
  /** In the run in which it began. */
  atOnce: number;
  /** Exactly once, over that run and the next two. */
  once: number;
  /** Once, and dated to the right sitting. */
  dated: number;
}

/** How often a lasting change that begins at a sitting of the second run is announced. */
export function onsets(world: World, shift: Shift, from: number, trials: number, random: Random): Onsets {
  const counts = { atOnce: 0, once: 0, dated: 0 };
  for (let trial = 0; trial < trials; trial++) {
    const nextRun = simulatedArm(world, random);
    const runs = [nextRun(), nextRun({ shift, from }), nextRun({ shift }), nextRun({ shift })] as const;
    const judged = verdicts(runs);
    const [change, ...more] = judged.flatMap((judgement) => judgement.change ?? []);
    if (judged[1]?.change) counts.atOnce++;
    if (!change || more.length > 0) continue;
    counts.once++;
    if (change.onset.run === runs[1].run && change.onset.sitting === from) counts.dated++;
  }
  return counts;
}
