import type { Call } from "@drift/records/call";
import type { Confusion } from "@drift/stats/cohens-kappa";
import type { ItemAnswers, ItemPair } from "../compare/pair-items.ts";
import { toUnits } from "../compare/units.ts";

/** One item's share of right answers on each side. */
export interface GateItem {
  id: string;
  block: string | null;
  before: number;
  after: number;
  /** The errors of the judge that graded it, against people's labels. */
  judge?: Confusion | undefined;
}

/** An answer that was cut off counts, as wrong: users would meet it. */
export function counts({ grade, outcome }: Call): boolean {
  return outcome === "cut_off" || typeof grade?.passed === "boolean";
}

export function isAnswered({ baseline, candidate }: ItemPair): boolean {
  return baseline.calls.some(counts) && candidate.calls.some(counts);
}

/** `judges` is by item id. The variants of one item count once. */
export function gateItems(pairs: readonly ItemPair[], judges?: ReadonlyMap<string, Confusion>): GateItem[] {
  return toUnits(pairs.filter(isAnswered)).flatMap((unit) => {
    const share = (side: "baseline" | "candidate"): number => rightShare(unit.map((pair) => pair[side]));
    return unit.slice(0, 1).map(({ item: { id, block } }) => ({
      ...{ id, block, judge: judges?.get(id) },
      ...{ before: share("baseline"), after: share("candidate") },
    }));
  });
}

function rightShare(answers: ItemAnswers[]): number {
  const calls = answers.flatMap((each) => each.calls).filter(counts);
  return calls.filter(({ grade, outcome }) => outcome !== "cut_off" && grade?.passed).length / calls.length;
}
