import type { ArmRun } from "@drift/records/arm-run";
import type { Call } from "@drift/records/call";
import { pairingKey, type StoredItem } from "@drift/records/stored-suite";

/** What one side did with one item, over its repeats. */
export interface ItemAnswers {
  calls: Call[];
  /** Calls that passed or did not. The others failed, were cut off or got no verdict. */
  graded: number;
  right: number;
  cut_off: number;
  /** The mean of the graded calls' scores, from 0 to 1. Null if there are none. */
  score: number | null;
}

/** The unit of every comparison: repeats of an item are not independent. */
export interface ItemPair {
  item: StoredItem;
  baseline: ItemAnswers;
  candidate: ItemAnswers;
}

export interface Pairing {
  /** Every item of both suites, in the baseline's order, whether or not it was answered. */
  pairs: ItemPair[];
  /** Items that the other side lacks, or asks or grades differently. */
  unpaired: { baseline: number; candidate: number };
}

export function pairItems(baseline: ArmRun, candidate: ArmRun): Pairing {
  const [before, after] = [answersByItem(baseline), answersByItem(candidate)];
  const pairs = baseline.suite.items.flatMap((item) => {
    const [ours, theirs] = [before.get(pairingKey(item)), after.get(pairingKey(item))];
    return ours && theirs ? [{ item, baseline: ours, candidate: theirs }] : [];
  });
  return { pairs, unpaired: { baseline: before.size - pairs.length, candidate: after.size - pairs.length } };
}

/** By pairing key. */
export function answersByItem({ suite, calls }: ArmRun): Map<string, ItemAnswers> {
  const byId = Map.groupBy(calls, ({ item }) => item);
  return new Map(suite.items.map((item) => [pairingKey(item), tally(byId.get(item.id) ?? [])]));
}

function tally(calls: Call[]): ItemAnswers {
  let [graded, right, cut_off, total] = [0, 0, 0, 0];
  for (const { grade, outcome } of calls) {
    if (outcome === "cut_off") cut_off += 1;
    if (grade === null || grade.passed === null) continue;
    graded += 1;
    right += Number(grade.passed);
    total += grade.score ?? Number(grade.passed);
  }
  return { calls, graded, right, cut_off, score: graded === 0 ? null : total / graded };
}
