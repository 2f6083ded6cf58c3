import type { Json } from "./json.ts";

export interface Row<Column extends string> {
  /** Where the row begins in the file. */
  line: number;
  /** In CSV every cell is text as typed, and a blank one is "". `TableCells` reads numbers, flags and times. */
  cells: Partial<Record<Column, Json>>;
}
