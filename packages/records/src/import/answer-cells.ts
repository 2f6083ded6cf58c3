import { LIMITS } from "@drift/input/limits";
import { quote } from "@drift/input/quote";
import type { Row } from "@drift/input/row";
import { TableCells } from "@drift/input/table-cells";
import type { ImportColumn } from "./answer-table.ts";

export type ImportRow = Row<ImportColumn>;

/** A column's own unit, which spreadsheets and people put beside the number. */
const UNITS: Partial<Record<ImportColumn, RegExp>> = {
  cost_usd: /^(?:US)?\$\s?|\s?(?:USD|\$)$/i,
  latency_ms: /\s?ms$/i,
};

/** The checks that imported cells need beyond their type. */
export class AnswerCells extends TableCells<ImportColumn> {
  readonly #spellings = new Map<string, { name: string; line: number }>();

  override known(row: ImportRow, column: ImportColumn): string | null {
    const text = super.known(row, column);
    const unit = UNITS[column];
    return text && unit ? text.replace(unit, "") : text;
  }

  /** Refuses "Alpha" after "alpha", or "7.0" after "7", which would quietly split an arm, a run or an item in two. */
  checkSpelling(row: ImportRow, column: ImportColumn, name: string): void {
    const key = `${column} ${name
      .normalize("NFKC")
      .toLowerCase()
      .replace(/\.$|(?<=^\d+)\.0$/, "")}`;
    const first = this.#spellings.get(key) ?? { name, line: row.line };
    this.#spellings.set(key, first);
    if (first.name === name) return;
    const other = `${quote(first.name)} on line ${first.line}`;
    throw this.error(row, `${column} is ${quote(name)}, but ${other}. Spell them alike, or clearly apart.`);
  }

  /** A name that is fit to show on one line. */
  label(row: ImportRow, column: ImportColumn): string | null {
    const name = this.name(row, column);
    if (name === null || (name.length <= LIMITS.nameChars && !/\p{Cc}/u.test(name))) return name;
    const rule = `one line of at most ${LIMITS.nameChars} characters`;
    throw this.error(row, `${column} is ${quote(name)}. Give a short name: ${rule}, with no control codes.`);
  }

  id(row: ImportRow, column: ImportColumn): string {
    const id = this.label(row, column);
    if (id === null) throw this.error(row, `${column} is blank. Fill it in, or remove the row.`);
    return id;
  }

  /** A number from 0 up to `most`. */
  amount(row: ImportRow, column: ImportColumn, most = Number.POSITIVE_INFINITY): number | null {
    const value = this.number(row, column);
    if (value === null || (value >= 0 && value <= most)) return value;
    const range = Number.isFinite(most) ? `from 0 to ${most}` : "from 0 up";
    throw this.error(row, `${column} is ${value}. Write a number ${range}, or leave it blank.`);
  }

  /** Null only where there is no cell at all: a blank answer is an empty one. */
  answer(row: ImportRow): string | null {
    const { answer = null } = row.cells;
    const text = answer === null || typeof answer === "string" ? answer : JSON.stringify(answer);
    if (text === null || text.length <= LIMITS.answerChars) return text;
    const limit = LIMITS.answerChars.toLocaleString("en");
    throw this.error(
      row,
      `the answer is over the limit of ${limit} characters. Shorten it, or remove the row.`,
    );
  }
}
