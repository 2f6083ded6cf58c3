import type { Outcome } from "@drift/analysis/gate/decision";
import type { GateItem } from "@drift/analysis/gate/gate-items";
import { isBlocked, weighAccuracy } from "@drift/analysis/gate/weigh-accuracy";
import { RIGHT, type RunMatrix } from "@drift/analysis/verdict/run-matrix";
import { type Block, right, table } from "@drift/reports/block";
import { rate } from "@drift/reports/format-number";
import { type Random, seededRandom } from "@drift/stats/seeded-random";
import { wilsonInterval } from "@drift/stats/wilson-interval";
import { ITEMS, simulatedArm } from "./world.ts";

const MARGIN = 0.03;
const FLOOR = 0.03;
/** The core suite's blocks, as the place after the last item of each. */
const BLOCK_ENDS = [120, 220, 280, 320, 360, 380, 420];

/** How often each decision is made, with one answer a side, when `lost` of `size` items go from right to wrong. */
export function gateTrials(
  size: number,
  lost: number,
  trials: number,
  random: Random,
): Record<Outcome | "lower", number> {
  const counts = { pass: 0, block: 0, inconclusive: 0, lower: 0 };
  for (let trial = 0; trial < trials; trial++) {
    const arm = simulatedArm({ floor: FLOOR }, random);
    const [before, after] = [grades(arm({ sittings: 1 })), grades(arm({ sittings: 1 }))];
    // The world's last items are always right, so those are the ones that can be lost.
    const kept = shuffle(ITEMS - lost, random).slice(0, size - lost);
    const places = shuffle(size, random);
    const items = [...kept, ...Array.from({ length: lost }, (_, n) => ITEMS - 1 - n)].map(
      (item, at): GateItem => {
        const place = ((places[at] ?? 0) * ITEMS) / size;
        return {
          id: String(item),
          block: String(BLOCK_ENDS.findIndex((end) => place < end)),
          before: Number(before[item] === RIGHT),
          after: Number(after[item] === RIGHT && at < kept.length),
        };
      },
    );
    const weighed = weighAccuracy(items, MARGIN);
    counts[isBlocked(weighed) ? "block" : weighed.accuracy] += 1;
    if ((weighed.difference?.value ?? 0) < 0) counts.lower += 1;
  }
  return counts;
}

export function gate({ seed, trials }: { seed: number; trials: number }): Block {
  const rows = [ITEMS, 150, 50].flatMap((size) =>
    [0, Math.ceil(MARGIN * size), Math.round(2 * MARGIN * size)].map((lost) => {
      const counts = gateTrials(size, lost, trials, seededRandom(seed + 1000 + size + lost));
      const shares = [counts.pass, counts.inconclusive, counts.block, counts.lower];
      return [String(size), String(lost), ...shares.map((count) => rate(wilsonInterval(count, trials)))];
    }),
  );
  return table(["Items", "Items lost", "Pass", "Inconclusive", "Block", "Score is lower"].map(right), rows);
}

function grades({ sittings }: RunMatrix): ArrayLike<number> {
  return sittings[0]?.passes[0]?.grades ?? [];
}

function shuffle(count: number, random: Random): number[] {
  const keys = Array.from({ length: count }, () => random());
  return [...keys.keys()].sort((a, b) => (keys[a] ?? 0) - (keys[b] ?? 0));
}
