import { csvRows } from "./csv-rows.ts";
import { InputError } from "./input-error.ts";
import { jsonLinesRows } from "./json-lines-rows.ts";
import { LIMITS } from "./limits.ts";
import { readText } from "./read-text.ts";
import type { Row } from "./row.ts";
import { TableColumns, type TableOptions } from "./table-columns.ts";

export interface Table<Column extends string> {
  file: string;
  format: "csv" | "jsonl";
  /** What stands between the cells of CSV. */
  delimiter: string | null;
  /** The known columns that the file has. */
  columns: Column[];
  /** The file's other columns, when `others` is "ignore". */
  ignored: string[];
  /** At least one. Empty rows are left out. */
  rows: Row<Column>[];
}

/** Reads CSV (with commas, semicolons, tabs or bars) or JSON Lines, as people and spreadsheets save them. */
export function readTable<const Column extends string>(
  file: string,
  options: TableOptions<Column>,
): Table<Column> {
  return parseTable(file, readText(file), options);
}

/** `readTable` for a file whose text is at hand. */
export function parseTable<const Column extends string>(
  file: string,
  text: string,
  options: TableOptions<Column>,
): Table<Column> {
  if (text.trim() === "")
    throw new InputError("the file is empty. Add its rows, or name another file.", { file });
  if (/^\s*```/.test(text)) {
    throw new InputError("the table is in a code fence. Remove the lines of backticks around it.", {
      file,
      line: 1,
    });
  }
  if (/^\s*\[\s*\{/.test(text)) {
    const fix = "Put each object on a line of its own, as `jq -c '.[]'` does.";
    throw new InputError(`this is one JSON list, not JSON Lines. ${fix}`, { file, line: 1 });
  }
  const format = /\.(jsonl?|ndjson)$/i.test(file) || text.trimStart().startsWith("{") ? "jsonl" : "csv";
  const columns = new TableColumns(options);
  const rows: Row<Column>[] = [];
  const { most = { rows: LIMITS.rows, called: "rows" } } = options;
  const add = (row: Row<Column>): void => {
    if (rows.push(row) <= most.rows) return;
    const message = `the table is over the limit of ${most.rows.toLocaleString("en")} ${most.called}. Split it.`;
    throw new InputError(message, { file, line: row.line });
  };
  const { line, delimiter } =
    format === "csv"
      ? csvRows(file, text, columns, options.verbatim, add)
      : { line: jsonLinesRows(file, text, columns, options.reviver, add), delimiter: null };
  const found = columns.settle({ file, line });
  if (rows.length === 0)
    throw new InputError("there are no rows below the header. Add some.", { file, line });
  return { file, format, delimiter, ...found, rows };
}
