import { LEAST_DIFFERENCE } from "@drift/analysis/compare/contrast";
import { secrecy } from "@drift/records/secrecy";
import { mean } from "@drift/stats/mean";
import { isPaired, type Measure, mapBoth } from "./measure.ts";

export interface MovedItem {
  measure: string;
  /** Such as "New refusals". */
  kind: string;
  id: string;
  /** The candidate's mean less the baseline's. */
  move: number;
  /** The texts are null where they are sealed or left out. */
  asked: string | null;
  baseline: string | null;
  candidate: string | null;
}

/** The items that moved in a way that the measure lists, furthest first, with the answers that show it best. */
export function movedItems({ id, rows, moves }: Measure, withText: boolean): MovedItem[] {
  const moved = rows.filter(isPaired).flatMap(({ item, sides }) => {
    const [before, after] = mapBoth(sides, (side) => mean(side.map(({ value }) => value)) ?? 0);
    const move = after - before;
    const kind = move > 0 ? moves?.rose : moves?.fell;
    if (kind === undefined || Math.abs(move) < LEAST_DIFFERENCE) return [];
    const candidate = sides[1].toSorted((a, b) => move * (b.value - a.value))[0];
    const baselines = sides[0].toSorted((a, b) => move * (a.value - b.value));
    const baseline = baselines.find(({ asked }) => asked === candidate?.asked) ?? baselines[0];
    const shown = withText && !item.held_out;
    const open = shown && secrecy(item) === "none";
    return {
      measure: id,
      kind,
      id: item.id,
      move,
      asked: shown ? (candidate?.asked ?? item.input ?? null) : null,
      baseline: open ? (baseline?.text ?? null) : null,
      candidate: open ? (candidate?.text ?? null) : null,
    };
  });
  return moved.sort((a, b) => Math.abs(b.move) - Math.abs(a.move));
}
