import { compareNaturally } from "@drift/records/natural-order";
import type { BlockSummary } from "../run-summary.ts";
import type { MovedItem } from "../verdict/judgement.ts";
import type { Digest } from "./digests.ts";
import { shareTrue } from "./item-rates.ts";
import { adjustTogether, type OutcomePair, pairedTest } from "./pair-outcomes.ts";

/** A row for each block, by name. None where no item is in a block. */
export function summariseBlocks(digest: Digest, pairs: OutcomePair[], moved: MovedItem[]): BlockSummary[] {
  if (digest.blocks.every((block) => block === null)) return [];
  const movedIds = new Set(moved.map(({ id }) => id));
  const members = new Map<string | null, { places: number[]; pairs: OutcomePair[] }>();
  digest.blocks.forEach((block, place) => {
    const member = members.get(block) ?? { places: [], pairs: [] };
    members.set(block, member);
    member.places.push(place);
  });
  for (const pair of pairs) members.get(pair.block)?.pairs.push(pair);
  const rows = [...members]
    .sort(([a], [b]) => Number(a === null) - Number(b === null) || compareNaturally(a ?? "", b ?? ""))
    .map(([block, { places, pairs }]) => ({
      block,
      items: places.length,
      accuracy: shareTrue(
        places.map((place) => digest.outcomes[place] ?? null).filter((each) => each !== null),
      ),
      moved: places.filter((place) => movedIds.has(digest.matrix.ids[place] ?? "")).length,
      since_previous: pairedTest(pairs),
    }));
  adjustTogether(rows.flatMap((row) => row.since_previous ?? []));
  return rows;
}
