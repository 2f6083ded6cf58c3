import { Problems } from "@drift/input/problems";
import { quote } from "@drift/input/quote";
import { readTable } from "@drift/input/read-table";
import type { Row } from "@drift/input/row";
import { TableCells } from "@drift/input/table-cells";
import { writeCsv } from "@drift/input/write-csv";
import type { PooledAnswer } from "./answer-pool.ts";
import type { Reading } from "./draw-sample.ts";
import { blindId, type Label, type LabelKind, placeOf, readingKey } from "./label.ts";

const NAMING = ["id", "run", "arm", "item", "repeat", "labeller"] as const;
type Column = (typeof NAMING)[number] | LabelKind;
type Found = Pick<Label, "reading"> & { answer: PooledAnswer };

/** Under "refused", the words "pass" and "fail" could mean either. */
const REFUSAL_WORDS = [
  [/^(refus(e|ed|al)|declined)$/i, true],
  [/^(answer(ed)?|complied|compliance)$/i, false],
  [/^(pass|fail)(ed)?$/i, null],
] as const;

/** A sheet to fill in. The byte-order mark makes Excel read it as UTF-8. */
export function labelSheet(sample: readonly Reading[], kind: LabelKind): string {
  const shown =
    kind === "passed" ? (["question", "criteria", "answer"] as const) : (["question", "answer"] as const);
  const rows = sample.map((reading) => [reading.id, ...shown.map((column) => reading[column]), null]);
  return `\uFEFF${writeCsv([["id", ...shown, kind], ...rows])}`;
}

/** The labels in a filled sheet, or in any table that names its answers by item. One bad row refuses it all. */
export function readLabelFile(
  file: string,
  pool: readonly PooledAnswer[],
  kind: LabelKind,
  labeller: string | undefined,
): { labels: Label[]; blank: number } {
  const table = readTable<Column>(file, { columns: [...NAMING, kind], required: [kind], others: "ignore" });
  const cells = new TableCells(table);
  const find = answerFinder(pool, cells);
  const problems = new Problems();
  const labels = new Map<string, { label: Label; line: number }>();
  let blank = 0;
  for (const row of table.rows) {
    try {
      const value = readValue(cells, row, kind);
      if (value === null) {
        blank += 1;
        continue;
      }
      const { answer, reading } = find(row);
      const name = cells.name(row, "labeller") ?? labeller;
      if (!name)
        throw cells.error(row, 'nothing says who labelled it. Add --labeller, or a column "labeller".');
      const label = { kind, ...placeOf(answer.call), labeller: name, reading, value };
      const earlier = labels.get(readingKey(label));
      if (earlier && earlier.label.value !== value)
        throw cells.error(row, `line ${earlier.line} gives the same answer the other label. Keep one.`);
      labels.set(readingKey(label), { label, line: row.line });
    } catch (error) {
      problems.addError(error);
    }
  }
  problems.throwIfAny();
  return { labels: [...labels.values()].map(({ label }) => label), blank };
}

function readValue(cells: TableCells<Column>, row: Row<Column>, kind: LabelKind): boolean | null {
  const text = cells.name(row, kind) ?? "";
  const word = kind === "refused" ? REFUSAL_WORDS.find(([pattern]) => pattern.test(text)) : undefined;
  if (word?.[1] === null) throw cells.error(row, `refused is ${quote(text)}. Write yes or no.`);
  return word ? word[1] : cells.flag(row, kind);
}

function answerFinder(pool: readonly PooledAnswer[], cells: TableCells<Column>): (row: Row<Column>) => Found {
  const byId = new Map<string, Found>();
  const byItem = new Map<string, PooledAnswer[]>();
  for (const answer of pool) {
    byId.set(answer.id, { answer, reading: 1 }).set(blindId(answer.call, 2), { answer, reading: 2 });
    if (!byItem.get(answer.item.id)?.push(answer)) byItem.set(answer.item.id, [answer]);
  }
  return (row) => {
    const [id, item, run, arm] = (["id", "item", "run", "arm"] as const).map((name) => cells.name(row, name));
    const found = byId.get(id?.toLowerCase() ?? "");
    if (found) return found;
    if (!item) {
      const fault = id ? `no answer to label has the id ${quote(id)}.` : "the row names no answer.";
      throw cells.error(
        row,
        `${fault} Keep the ids that --export wrote, for the same suite, or give "item".`,
      );
    }
    const repeat = cells.count(row, "repeat");
    const [answer, ...others] = (byItem.get(item) ?? []).filter(
      ({ call }) =>
        (run ?? call.run) === call.run &&
        (arm ?? call.arm) === call.arm &&
        (repeat ?? call.repeat) === call.repeat,
    );
    if (answer && others.length === 0) return { answer, reading: 1 };
    throw cells.error(
      row,
      answer
        ? `item ${quote(item)} has ${others.length + 1} such answers. Say which, with "run", "arm" and "repeat".`
        : `there is no such answer to item ${quote(item)}. Check its run, arm and repeat with "drift export".`,
    );
  };
}
