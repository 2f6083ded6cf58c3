import { distance } from "fastest-levenshtein";
import { InputError, type Place } from "./input-error.ts";
import { LIMITS } from "./limits.ts";
import { nearestName } from "./nearest-name.ts";
import type { Reviver } from "./parse-json.ts";
import { quote } from "./quote.ts";

export interface TableOptions<Column extends string> {
  /** In lower case with underscores. The file may spell `held_out` as "Held out" or "heldOut". */
  columns: readonly Column[];
  required?: readonly Column[];
  /** What becomes of other columns. By default they are refused; a misspelling always is. */
  others?: "refuse" | "ignore";
  /** The file's own name for a column, where it differs. */
  map?: Partial<Record<Column, string>>;
  /** The file's columns to pass over, whatever they are called. */
  ignore?: readonly string[];
  /** Of the file's columns, those in which a carriage return is content, unless the file's own lines end in one. */
  verbatim?: (columns: readonly Column[]) => readonly Column[];
  /** For each line of JSON Lines. */
  reviver?: Reviver | undefined;
  /** A lower limit than that of any table, and what it counts. */
  most?: { rows: number; called: string };
  /** Ends the message about a missing or misspelt column. */
  hint?: string;
}

/** A name without its letter case, spacing and punctuation. */
export function bareName(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_.:\-\p{Cf}]/gu, "");
}

export function tooManyColumns(place: Place): InputError {
  return new InputError(`the table is over the limit of ${LIMITS.columns} columns. Remove some.`, place);
}

/** Matches the names in a file to the columns that its reader knows. */
export class TableColumns<Column extends string> {
  readonly #options: TableOptions<Column>;
  readonly #wanted = new Map<string, Column[]>();
  readonly #seen = new Map<string, { columns: Column[]; place: Place }>();

  constructor(options: TableOptions<Column>) {
    this.#options = options;
    const taken = new Set(
      Object.values<string | undefined>(options.map ?? {}).map((name) => bareName(name ?? "")),
    );
    for (const column of options.columns) {
      const mapped = options.map?.[column];
      const name = bareName(mapped ?? column);
      if (mapped === undefined && taken.has(name)) continue;
      this.#wanted.set(name, [...(this.#wanted.get(name) ?? []), column]);
    }
    for (const name of options.ignore ?? []) this.#wanted.delete(bareName(name));
  }

  knows(name: string): boolean {
    return this.#wanted.has(bareName(name));
  }

  /** The columns that a name in the file fills: none if it is unknown, several only through `map`. */
  match(name: string, place: Place): Column[] {
    let seen = this.#seen.get(name);
    if (!seen) {
      if (this.#seen.size === LIMITS.columns) throw tooManyColumns(place);
      seen = { columns: this.#wanted.get(bareName(name)) ?? [], place };
      this.#seen.set(name, seen);
    }
    return seen.columns;
  }

  /** Checks the names matched so far as a whole, and says which were used. */
  settle(header: Place): { columns: Column[]; ignored: string[] } {
    const columns = [...new Set([...this.#seen.values()].flatMap((seen) => seen.columns))];
    const absent = this.#options.columns.filter((column) => !columns.includes(column));
    const passedOver = new Set(this.#options.ignore?.map(bareName));
    const unknown = [...this.#seen].filter(
      ([name, seen]) => seen.columns.length === 0 && !passedOver.has(bareName(name)),
    );
    const needed = absent.find((column) => this.#options.map?.[column] !== undefined);
    if (needed) this.#refuseMissing(needed, header);
    for (const [name, { place }] of unknown) this.#checkUnknown(name, absent, place);
    const required = absent.find((column) => this.#options.required?.includes(column));
    if (required) this.#refuseMissing(required, header);
    return { columns, ignored: unknown.map(([name]) => name) };
  }

  #checkUnknown(name: string, absent: Column[], place: Place): void {
    const { others = "refuse", columns } = this.#options;
    if (others === "ignore") {
      const meant = absent.find((column) => isSlip(bareName(name), bareName(column)));
      if (meant) throw this.#error(`unknown column ${quote(name)}. Did you mean "${meant}"?`, place);
      return;
    }
    const meant = nearestName(name.trim().toLowerCase(), columns);
    const fix = meant ? `Did you mean "${meant}"?` : `Remove it, or use one of: ${columns.join(", ")}.`;
    throw this.#error(`unknown column ${quote(name)}. ${fix}`, place);
  }

  #refuseMissing(column: Column, header: Place): never {
    const found = [...this.#seen.keys()].slice(0, 30).map(quote).join(", ");
    const name = this.#options.map?.[column] ?? column;
    throw this.#error(`there is no column ${quote(name)}, only ${found}. Add it, or rename one.`, header);
  }

  #error(message: string, place: Place): InputError {
    return new InputError(this.#options.hint ? `${message} ${this.#options.hint}` : message, place);
  }
}

/** One slip of the hand apart, or two in a long name. Anything further is somebody's own column. */
function isSlip(name: string, column: string): boolean {
  if (Math.abs(name.length - column.length) > 2 || column.length < 3) return false;
  const swapped = [...name].sort().join("") === [...column].sort().join("");
  return distance(name, column) <= (swapped || column.length > 7 ? 2 : 1);
}
