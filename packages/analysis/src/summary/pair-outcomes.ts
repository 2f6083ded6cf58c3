import { benjaminiHochberg } from "@drift/stats/benjamini-hochberg";
import { bootstrapMean } from "@drift/stats/bootstrap-mean";
import type { Interval } from "@drift/stats/interval";
import { mcnemar } from "@drift/stats/mcnemar";
import { LRUCache } from "lru-cache";
import type { PairedTest } from "../run-summary.ts";
import type { Digest } from "./digests.ts";

/** An item that has an outcome on both sides. */
export interface OutcomePair {
  block: string | null;
  before: boolean;
  after: boolean;
}

export function pairOutcomes(before: Digest, after: Digest): OutcomePair[] {
  const earlier = new Map(before.matrix.keys.map((key, item) => [key, before.outcomes[item]]));
  const pairs: OutcomePair[] = [];
  after.matrix.keys.forEach((key, item) => {
    const [then, now] = [earlier.get(key), after.outcomes[item]];
    if (typeof then === "boolean" && typeof now === "boolean") {
      pairs.push({ block: after.blocks[item] ?? null, before: then, after: now });
    }
  });
  return pairs;
}

/** Null without pairs. Its `q` is its `p` until `adjustTogether` has seen it. */
export function pairedTest(pairs: OutcomePair[]): PairedTest | null {
  const regressed = pairs.filter(({ before, after }) => before && !after).length;
  const improved = pairs.filter(({ before, after }) => !before && after).length;
  const shift = shiftOf(regressed, improved, pairs.length);
  const p = mcnemar(regressed, improved);
  return shift && { shift, regressed, improved, p, q: p };
}

export function adjustTogether(tests: PairedTest[]): void {
  const adjusted = benjaminiHochberg(tests.map(({ p }) => p));
  tests.forEach((test, row) => {
    test.q = adjusted[row] ?? test.p;
  });
}

/** The same few counts come up in block after block and run after run, and a bootstrap costs far more than a look-up. */
const shifts = new LRUCache<string, Interval>({ max: 4096 });

function shiftOf(regressed: number, improved: number, items: number): Interval | null {
  const key = `${regressed} ${improved} ${items}`;
  const shift =
    shifts.get(key) ??
    bootstrapMean(
      new Array<number>(items)
        .fill(0)
        .fill(-1, 0, regressed)
        .fill(1, regressed, regressed + improved),
      { range: [-1, 1] },
    );
  if (shift) shifts.set(key, shift);
  return shift;
}
