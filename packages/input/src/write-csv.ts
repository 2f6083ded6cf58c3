import { stringify } from "csv-stringify/sync";
import type { Json } from "./json.ts";

/**
 * What a spreadsheet may take for a formula (OWASP, "CSV Injection"), also behind apostrophes, so that
 * guarding can be undone. csv-stringify's `escape_formulas` cannot be: it writes "=1" and "'=1" alike.
 */
const FORMULA = /^'*(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;
const NEGATIVE_NUMBER = /^-\d+(?:\.\d+)?$/;

/** Rows as CSV lines that a spreadsheet shows and never runs. Null is a blank cell; a list or object is JSON. */
export function writeCsv(rows: readonly (readonly Json[])[]): string {
  // A spreadsheet set to split at semicolons or tabs must not find a new cell inside one of these.
  return stringify(
    rows.map((row) => row.map(cellText)),
    { quoted_match: /[\r\n;\t]|^\s|\s$/ },
  );
}

/** The text that `writeCsv` was given for a cell. */
export function unguardCell(cell: string): string {
  return cell.startsWith("'") && needsGuard(cell.slice(1)) ? cell.slice(1) : cell;
}

function cellText(value: Json): string {
  if (value === null) return "";
  if (typeof value !== "string") return JSON.stringify(value);
  return needsGuard(value) ? `'${value}` : value;
}

function needsGuard(text: string): boolean {
  return FORMULA.test(text) && !NEGATIVE_NUMBER.test(text);
}
