import type { Entry } from "@drift/records/entry-kind";
import type { Records } from "@drift/records/records";
import { type RunArm, SITTING_END, type SittingEnd } from "@drift/records/run";
import type { Shard } from "./task.ts";

export interface ArmProgress {
  /** The first sitting that is not made, or null when all are. */
  next: number | null;
  /** When each sitting that is made began, in order. */
  made: string[];
  /** How the last attempt at any sitting ended. */
  last: Entry<SittingEnd> | null;
}

/** How far an arm has got in a run: with a shard, that shard's part of it. It reads no calls. */
export function armProgress(records: Records, run: string, arm: RunArm, shard?: Shard): ArmProgress {
  const ends = records.entries(SITTING_END, { run, arm: arm.id });
  const made: string[] = [];
  while (made.length < arm.sittings) {
    const clean = ends.filter(({ sitting, stopped }) => sitting === made.length + 1 && stopped === null);
    const end = clean.find((each) => covers(each, clean, shard));
    if (end === undefined) break;
    made.push(end.started_at);
  }
  return { next: made.length < arm.sittings ? made.length + 1 : null, made, last: ends.at(-1) ?? null };
}

function covers({ shard: done }: SittingEnd, all: SittingEnd[], wanted: Shard | undefined): boolean {
  if (done === undefined || (done.index === wanted?.index && done.count === wanted.count)) return true;
  const parts = all.flatMap(({ shard }) => (shard?.count === done.count ? shard.index : []));
  return new Set(parts).size === done.count;
}
