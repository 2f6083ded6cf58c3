import { LIMITS } from "@drift/input/limits";
import { quote } from "@drift/input/quote";
import type { Call } from "../call.ts";
import { compareNaturally } from "../natural-order.ts";
import type { AnswerCells, ImportRow } from "./answer-cells.ts";

export interface RowCall {
  row: ImportRow;
  call: Call;
}

type Given = RowCall & { given: number | null };

/**
 * Sets the sitting and repeat of one arm's calls as the record counts them: both from 1, and repeats
 * going on across sittings. Rows of one item without a `repeat` are its repeats, in the file's order.
 */
export function numberCalls(cells: AnswerCells, calls: RowCall[]): { sittings: number; repeats: number } {
  const sittings = numberSittings(cells, calls);
  const byItem = new Map<string, Given[]>();
  for (const { row, call } of calls) {
    const repeats = byItem.getOrInsert(call.item, []);
    if (repeats.push({ row, call, given: cells.count(row, "repeat") }) > LIMITS.repeats) {
      throw cells.error(
        row,
        `item ${quote(call.item)} is over the limit of ${LIMITS.repeats} repeats. Check the item column.`,
      );
    }
  }
  const items = [...byItem.values()];
  for (const repeats of items) sortRepeats(cells, repeats);
  const longest = items.reduce((most, { length }) => Math.max(most, length), 0);
  // The file's own numbers show which repeat an item lacks, so they stand unless they restart or are far apart.
  const stand = items.every((repeats) =>
    repeats.every(
      ({ given }, index) =>
        given !== null && given <= 2 * longest + 5 && given > (repeats[index - 1]?.given ?? -1),
    ),
  );
  const shift = items.some(([first]) => first?.given === 0) ? 1 : 0;
  for (const repeats of items) {
    for (const [index, { call, given }] of repeats.entries())
      call.repeat = stand ? Number(given) + shift : index + 1;
  }
  return { sittings, repeats: calls.reduce((most, { call }) => Math.max(most, call.repeat), 0) };
}

function numberSittings(cells: AnswerCells, calls: RowCall[]): number {
  const labels = new Set<string>();
  for (const { row } of calls) {
    if (labels.add(cells.label(row, "sitting") ?? "").size > LIMITS.sittings) {
      throw cells.error(
        row,
        `this run is over the limit of ${LIMITS.sittings} sittings. Give calls made together one sitting.`,
      );
    }
  }
  const numbers = new Map([...labels].sort(compareNaturally).map((label, index) => [label, index + 1]));
  for (const { row, call } of calls) call.sitting = numbers.get(cells.label(row, "sitting") ?? "") ?? 1;
  return labels.size;
}

function sortRepeats(cells: AnswerCells, repeats: Given[]): void {
  const last = Number.MAX_SAFE_INTEGER;
  repeats.sort((a, b) => a.call.sitting - b.call.sitting || (a.given ?? last) - (b.given ?? last));
  for (const [index, { row, call, given }] of repeats.entries()) {
    const before = repeats[index - 1];
    if (given === null || before?.given !== given || before.call.sitting !== call.sitting) continue;
    const which = `repeat ${given} of item ${quote(call.item)}`;
    throw cells.error(
      row,
      `${which} is already on line ${before.row.line}, for the same run and arm. Remove or renumber one.`,
    );
  }
}
