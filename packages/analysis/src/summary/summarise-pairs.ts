import type { RunArm } from "@drift/records/run";
import type { PairSummary } from "../run-summary.ts";
import type { Digest } from "./digests.ts";
import { adjustTogether, pairedTest, pairOutcomes } from "./pair-outcomes.ts";

interface Side {
  arm: RunArm;
  digest: Digest;
}

/** Each alias against the snapshots of its provider whose names begin most like its own. */
export function summarisePairs(sides: Side[]): PairSummary[] {
  const rows = sides
    .filter(({ arm }) => arm.role === "alias")
    .flatMap((alias) =>
      closestSnapshots(alias.arm, sides).flatMap((snapshot) => {
        const pairs = pairOutcomes(snapshot.digest, alias.digest);
        const test = pairedTest(pairs);
        return test ? [{ snapshot: snapshot.arm.id, alias: alias.arm.id, items: pairs.length, ...test }] : [];
      }),
    );
  adjustTogether(rows);
  return rows;
}

function closestSnapshots(alias: RunArm, sides: Side[]): Side[] {
  const name = ({ id, settings }: RunArm) => settings?.model ?? id;
  const candidates = sides
    .filter(({ arm }) => arm.role === "snapshot" && arm.settings?.provider === alias.settings?.provider)
    .filter(({ arm }) => arm.settings?.base_url === alias.settings?.base_url)
    .map((side) => ({ side, likeness: sharedStart(name(side.arm), name(alias)) }));
  const best = Math.max(...candidates.map(({ likeness }) => likeness));
  return candidates.filter(({ likeness }) => likeness === best).map(({ side }) => side);
}

function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}
