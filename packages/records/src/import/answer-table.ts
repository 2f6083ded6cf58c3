import { InputError } from "@drift/input/input-error";
import type { Json } from "@drift/input/json";
import { nearestName } from "@drift/input/nearest-name";
import { quote } from "@drift/input/quote";
import { parseTable, type Table } from "@drift/input/read-table";
import { readText } from "@drift/input/read-text";
import { asJson, asTyped, keepSpelling } from "@drift/input/spelt";
import { unguardCell } from "@drift/input/write-csv";
import { ANSWER_COLUMNS } from "../export/answer-columns.ts";
import { toolResultRows } from "./tool-result-rows.ts";

const COLUMNS = [...ANSWER_COLUMNS, "cached"] as const;
export type ImportColumn = (typeof COLUMNS)[number];

export interface TableChoices {
  /** The file's own name for each of drift's columns. */
  map?: Record<string, string> | undefined;
  /** A value for every row. */
  set?: Record<string, string> | undefined;
  /** The file's columns to pass over. */
  ignore?: string[] | undefined;
  /** Ends the message about a missing or misspelt column, for a command that has options to mend it. */
  hint?: string | undefined;
}

/** A file of answers as one table, whether a person, drift, promptfoo or Rift wrote it. */
export function answerTable(
  file: string,
  required: ImportColumn[],
  choices: TableChoices,
): Table<ImportColumn> {
  const { map = {}, set = {}, ignore = [], hint = "" } = choices;
  checkColumns("--map", map);
  const constant = checkColumns("--set", set);
  const text = readText(file);
  const converted = toolResultRows(file, text);
  if (
    converted &&
    required.includes("run") &&
    !set.run &&
    !converted.some((row) => "run" in row && row.run)
  ) {
    throw new InputError(
      "promptfoo's JSON Lines name no run. Add --set run=ID, or have it write FILE.json.",
      { file },
    );
  }
  const table = parseTable(file, converted?.map((row) => JSON.stringify(row)).join("\n") ?? text, {
    columns: COLUMNS.filter((column) => !constant.includes(column) || column in map),
    required: required.filter((column) => !constant.includes(column)),
    others: "ignore",
    ignore: [...ignore, ...constant.filter((column) => !Object.values(map).includes(column))],
    verbatim: (columns) => (isExport({ columns }) ? columns : ["answer", "error"]),
    reviver: keepSpelling,
    map,
    hint,
  });
  const exported = isExport(table);
  // Only drift's own export has apostrophes to take off. In any other file they are the model's.
  const guarded = table.format === "csv" && exported;
  for (const { cells } of table.rows) {
    if (guarded) for (const column of table.columns) cells[column] = unguardCell(String(cells[column]));
    for (const column of table.columns)
      if (cells[column] instanceof Object) cells[column] = asSpelt(cells[column]);
    // Some systems save an accent apart from its letter, which must not make it another item.
    if (!exported && typeof cells.input === "string") cells.input = cells.input.normalize("NFC");
    Object.assign(cells, set);
  }
  if (!exported) dropPoints(table);
  return { ...table, columns: [...table.columns, ...constant] };
}

/** pandas and spreadsheets may save a whole column of numbered items as 1.0, 2.0 and so on. */
function dropPoints({ rows }: Table<ImportColumn>): void {
  if (!rows.every(({ cells }) => /^\d+\.0+$/.test(String(cells.item)))) return;
  for (const { cells } of rows) cells.item = String(cells.item).replace(/\..*/, "");
}

/** Whether drift wrote the file: nothing else has this column. */
export function isExport({ columns }: { columns: readonly ImportColumn[] }): boolean {
  return columns.includes("item_hash");
}

/** In JSON, `2.50` may be text to match and `2027.10` an id, so a number is read from its spelling. */
function asSpelt(cell: Json | undefined): Json {
  return asJson(asTyped(cell));
}

function checkColumns(option: string, values: Record<string, string>): ImportColumn[] {
  return Object.keys(values).map((name) => {
    const column = COLUMNS.find((column) => column === name);
    if (column) return column;
    const meant = nearestName(name, COLUMNS);
    const fix = meant
      ? `Did you mean "${meant}"?`
      : `Put one of these before the "=": ${COLUMNS.join(", ")}.`;
    throw new InputError(`${option} names ${quote(name)}, which is not one of drift's columns. ${fix}`);
  });
}
