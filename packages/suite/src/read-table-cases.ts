import { InputError } from "@drift/input/input-error";
import type { Json } from "@drift/input/json";
import { LIMITS } from "@drift/input/limits";
import { type DecimalMark, parseNumber } from "@drift/input/parse-number";
import { parseTable, type Table } from "@drift/input/read-table";
import type { Row } from "@drift/input/row";
import { keepSpelling } from "@drift/input/spelt";
import { CASE_KEYS, type Settings } from "./case-schema.ts";
import { jsonOrNull } from "./json-or-null.ts";
import type { WrittenCase } from "./written-case.ts";

const JSON_COLUMNS = ["history", "choices", "options", "model_params", "prompts", "cues", "tags"];

/** The cases in the text of a CSV or JSON Lines file. */
export function readTableCases(file: string, text: string, settings: Settings): WrittenCase[] {
  const { format, rows } = parseDiscreetly(file, text, settings);
  const csv = format === "csv" ? { mayUseDecimalComma: mayUseDecimalComma(rows, text) } : undefined;
  return rows.map(({ line, cells }) => ({
    value: csv ? withJsonCells(cells) : cells,
    settings,
    placeOf: () => ({ file, line }),
    csv,
  }));
}

/** The table reader quotes what it cannot read, which must not happen to held-out text. */
function parseDiscreetly(file: string, text: string, settings: Settings): Table<string> {
  try {
    return parseTable(file, text, {
      columns: CASE_KEYS,
      required: ["input"],
      reviver: keepSpelling,
      most: { rows: LIMITS.items, called: "items" },
    });
  } catch (error) {
    if (!(error instanceof InputError) || !(settings.held_out || /held.?out/i.test(text))) throw error;
    // In a file that names its own held-out rows, the header was found and holds no item's text.
    if (!settings.held_out && error.message.includes(": unknown column ")) throw error;
    const isSafe = (quoted: string): boolean => quoted.length <= 4 || CASE_KEYS.includes(quoted.slice(1, -1));
    throw new InputError(
      error.message
        .replace(/(?<=not valid JSON) \(.*\)/s, "")
        .replace(/"(?:[^"\\]|\\.)*"/g, (quoted) => (isSafe(quoted) ? quoted : "(not shown)")),
    );
  }
}

function withJsonCells(cells: Row<string>["cells"]): unknown {
  const read: Record<string, Json | undefined> = { ...cells };
  for (const column of JSON_COLUMNS) {
    const cell = cells[column];
    if (typeof cell !== "string" || cell.trim() === "") continue;
    const json = /^\s*[[{]/.test(cell) ? jsonOrNull(cell) : null;
    read[column] = json ?? (column === "tags" ? cell.split(/[,;]/).filter((tag) => tag.trim()) : cell);
  }
  return read;
}

/** Spreadsheets save with semicolons where the comma is the decimal mark. */
function mayUseDecimalComma(rows: Row<string>[], text: string): boolean {
  const numbers = rows.flatMap(({ cells }) => [String(cells.expected), String(cells.threshold)]);
  const shows = (mark: DecimalMark, other: DecimalMark): boolean =>
    numbers.some((cell) => parseNumber(cell, mark) !== null && parseNumber(cell, other) === null);
  return (
    shows(",", ".") || (/;\W{0,3}expected|expected\W{0,3};/i.test(text.slice(0, 2000)) && !shows(".", ","))
  );
}
