import type { Column } from "@drift/reports/block";
import { UNKNOWN } from "@drift/reports/format-number";
import type { Cell, Part } from "../page.ts";

export type Field<Row> = [string | Column, (row: Row) => Cell];

/** A table whose cells may be links or states. A column of which nothing is known is left out. */
export function linkedTable<Row>(title: string, rows: readonly Row[], fields: Field<Row>[]): Part {
  const shown = fields.filter(([, cell]) => rows.some((row) => cell(row) !== UNKNOWN));
  return {
    kind: "linked-table",
    title,
    columns: shown.map(([column]) => (typeof column === "string" ? { title: column } : column)),
    rows: rows.map((row) => shown.map(([, cell]) => cell(row))),
  };
}

const ROWS_IN_VIEW = 12;

/** The newest rows, with the older ones folded away. */
export function historyTable<Row>(title: string, oldestFirst: readonly Row[], fields: Field<Row>[]): Part[] {
  const rows = oldestFirst.toReversed();
  const older = rows.slice(ROWS_IN_VIEW);
  const recent = linkedTable(title, rows.slice(0, ROWS_IN_VIEW), fields);
  if (older.length === 0) return [recent];
  const parts = [linkedTable(`${title}, earlier`, older, fields)];
  return [recent, { kind: "folded", summary: `${older.length} earlier`, parts }];
}
