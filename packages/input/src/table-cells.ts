import { InputError } from "./input-error.ts";
import { nearestName } from "./nearest-name.ts";
import { type DecimalMark, parseNumber } from "./parse-number.ts";
import { type DateOrder, parseTime } from "./parse-time.ts";
import { quote } from "./quote.ts";
import type { Table } from "./read-table.ts";
import type { Row } from "./row.ts";
import { bareName } from "./table-columns.ts";

const TRUE = new Set(["true", "yes", "y", "t", "1", "1.0", "pass", "passed"]);
const FALSE = new Set(["false", "no", "n", "f", "0", "0.0", "fail", "failed"]);
/** What databases, R and pandas write for a number, flag or time that they do not have. */
const UNKNOWN = /^(?:null|none|na|n\/a|nan|nat)$/i;

/** Two ways to spell a column's values, which give some cells two meanings. */
interface Conventions<Name, Value> {
  names: readonly [Name, Name];
  parse: (text: string, name: Name) => Value | null;
  kind: string;
}

const MARKS = [".", ","] as const;
const NUMBERS: Conventions<DecimalMark, number> = {
  names: MARKS,
  parse: parseNumber,
  kind: "a number, such as 0.25",
};
const COUNTS: Conventions<DecimalMark, number> = {
  names: MARKS,
  parse: (text, mark) => {
    const value = parseNumber(text, mark);
    return value !== null && Number.isSafeInteger(value) && value >= 0 ? value : null;
  },
  kind: "a whole number from 0 up",
};
const TIMES: Conventions<DateOrder, string> = {
  names: ["day first", "month first"],
  parse: parseTime,
  kind: "a date or time, such as 2027-01-31 or 2027-01-31T09:30:00Z",
};

/** Reads a table's cells as values. Each method gives null for a blank cell, and names the line of a bad one. */
export class TableCells<Column extends string> {
  readonly #table: Pick<Table<Column>, "file" | "rows">;
  readonly #shown = new Map<Column, unknown[]>();

  constructor(table: Pick<Table<Column>, "file" | "rows">) {
    this.#table = table;
  }

  get file(): string {
    return this.#table.file;
  }

  error(row: Row<Column>, message: string): InputError {
    return new InputError(message, { file: this.#table.file, line: row.line });
  }

  /** As typed, with its spaces. A JSON value that is not text is given as JSON. */
  text(row: Row<Column>, column: Column): string | null {
    const cell = row.cells[column] ?? "";
    const text = typeof cell === "string" ? cell : JSON.stringify(cell);
    return text.trim() === "" ? null : text;
  }

  /** An id or label: trimmed, and with accents composed, so that two that look alike are alike. */
  name(row: Row<Column>, column: Column): string | null {
    const cell = row.cells[column];
    if (typeof cell === "number" && Math.abs(cell) > Number.MAX_SAFE_INTEGER) {
      throw this.error(row, `${column} is too long a number for JSON to keep exactly. Put it in quotes.`);
    }
    return this.text(row, column)?.trim().normalize("NFC") ?? null;
  }

  /** One of `words`, in any letter case and spacing. */
  keyword<Word extends string>(row: Row<Column>, column: Column, words: readonly Word[]): Word | null {
    const text = this.name(row, column);
    if (text === null) return null;
    const word =
      words.find((word) => word === text) ?? words.find((word) => bareName(word) === bareName(text));
    if (word) return word;
    const meant = nearestName(text.toLowerCase(), words);
    const fix = meant ? `Did you mean "${meant}"?` : `Use one of: ${words.join(", ")}.`;
    throw this.error(row, `unknown ${column} ${quote(text)}. ${fix}`);
  }

  flag(row: Row<Column>, column: Column): boolean | null {
    const text = this.known(row, column);
    if (text === null) return null;
    const word = text.normalize("NFKC").toLowerCase();
    if (TRUE.has(word) || FALSE.has(word)) return TRUE.has(word);
    throw this.error(row, `${column} is ${quote(text)}. Write true or false, or leave it blank.`);
  }

  number(row: Row<Column>, column: Column): number | null {
    const cell = row.cells[column];
    // A point is a decimal point unless the column shows decimal commas. "1,234" has no such default.
    return typeof cell === "number" && Number.isFinite(cell) ? cell : this.#read(row, column, NUMBERS, ".");
  }

  /** Whether "1,234" in this column may be a little over 1. Spreadsheets save with semicolons where it is. */
  mayUseDecimalComma(column: Column, delimiter: string | null): boolean {
    const shown = this.#conventionsShown(column, NUMBERS);
    return shown.includes(",") || (delimiter === ";" && shown.length === 0);
  }

  count(row: Row<Column>, column: Column): number | null {
    return this.#read(row, column, COUNTS);
  }

  /** An ISO instant. A time without a zone is UTC. */
  time(row: Row<Column>, column: Column): string | null {
    return this.#read(row, column, TIMES);
  }

  /** Trimmed text, or null also for the words that stand for a missing value. */
  known(row: Row<Column>, column: Column): string | null {
    const text = this.text(row, column)?.trim() ?? null;
    return text === null || UNKNOWN.test(text) ? null : text;
  }

  #read<Name extends string, Value>(
    row: Row<Column>,
    column: Column,
    conventions: Conventions<Name, Value>,
    usual?: Name,
  ): Value | null {
    const text = this.known(row, column);
    if (text === null) return null;
    const [one = null, other = null] = conventions.names.map((name) => conventions.parse(text, name));
    if (one === null && other === null) {
      throw this.error(row, `${column} is ${quote(text)}. Write ${conventions.kind}, or leave it blank.`);
    }
    if (one === null || other === null || one === other) return one ?? other;
    const shown = this.#conventionsShown(column, conventions);
    if (shown.length === 1) return conventions.parse(text, shown[0] as Name);
    if (shown.length === 0 && usual && text.includes(usual)) return conventions.parse(text, usual);
    throw this.error(
      row,
      `${column} is ${quote(text)}, which may mean ${one} or ${other}. Write the one you mean.`,
    );
  }

  /** The conventions that some cell of the column needs, as 31/01/2027 needs the day first. */
  #conventionsShown<Name, Value>(column: Column, { names, parse }: Conventions<Name, Value>): unknown[] {
    let shown = this.#shown.get(column);
    if (!shown) {
      shown = names.filter((name, index) =>
        this.#table.rows.some((row) => {
          const text = this.known(row, column) ?? "";
          return parse(text, name) !== null && parse(text, names[1 - index] as Name) === null;
        }),
      );
      this.#shown.set(column, shown);
    }
    return shown;
  }
}
