import { CsvError, type Options, parse } from "csv-parse/sync";
import { InputError, type Place } from "./input-error.ts";
import { LIMITS } from "./limits.ts";
import { quote } from "./quote.ts";
import type { Row } from "./row.ts";
import { type TableColumns, type TableOptions, tooManyColumns } from "./table-columns.ts";

const SEPARATORS = [",", ";", "\t", "|"];
const LINE_END = /\r\n|\n|\r/g;
/** How far down, in lines and in characters, the header is looked for. */
const TOP = { lines: 30, chars: 100_000 };
const LENIENT: Options = {
  relax_quotes: true,
  relax_column_count: true,
  // The rest of a row that is far too wide becomes one cell, not millions.
  ignore_last_delimiters: LIMITS.columns + 1,
  record_delimiter: ["\r\n", "\n", "\r"],
};

interface Header {
  line: number;
  offset: number;
  delimiter: string;
  names: string[];
  endsInReturn: boolean;
}

/** Calls `add` with each row of a CSV or TSV file, and returns its header. */
export function csvRows<Column extends string>(
  file: string,
  text: string,
  columns: TableColumns<Column>,
  verbatim: TableOptions<Column>["verbatim"],
  add: (row: Row<Column>) => void,
): Pick<Header, "line" | "delimiter"> {
  const header = findHeader(file, text, columns);
  const fills = matchHeader(header, columns, { file, line: header.line });
  const found = columns.settle({ file, line: header.line });
  const kept = new Set(header.endsInReturn ? [] : verbatim?.(found.columns));
  let skipped = 0;
  let totalLine: number | undefined;
  eachRecord(file, text, header, (record, line) => {
    if (record.every(isBlank) || isHeaderAgain(record, header)) {
      // csv-parse is slow over rows of another width, so they count for more.
      skipped += record.length === header.names.length ? 1 : 10;
      if (skipped <= LIMITS.emptyRows) return;
      throw new InputError("the table is over the limit for empty rows. Remove them.", { file, line });
    }
    checkWidth(record, header, { file, line });
    totalLine = isTotal(record) ? line : undefined;
    const cells: Row<Column>["cells"] = {};
    record.forEach((cell, index) => {
      for (const column of fills[index] ?? []) {
        cells[column] = cell.includes("\r") && !kept.has(column) ? cell.replace(LINE_END, "\n") : cell;
      }
    });
    add({ line, cells });
  });
  if (totalLine === undefined) return header;
  const message = "this last row looks like a spreadsheet's total. Remove it or, if it is data, move it up.";
  throw new InputError(message, { file, line: totalLine });
}

/** The header is the line, and the separator, that gives the most known names. Lines above it are titles. */
function findHeader<Column extends string>(
  file: string,
  text: string,
  columns: TableColumns<Column>,
): Header {
  const lines = [...text.slice(0, TOP.chars).matchAll(/([^\r\n]*)(\r\n|\n|\r|$)/g)].slice(0, TOP.lines);
  const declared = /^"?sep=(.)"?\s*$/i.exec(lines[0]?.[1] ?? "")?.[1];
  const candidates = lines.flatMap(({ 1: content = "", 2: end = "", index: offset }, above) =>
    (declared ? [declared] : SEPARATORS).map((delimiter) => {
      const names = declared && above === 0 ? [] : splitLine(content, delimiter);
      const known = names.filter((name) => columns.knows(name)).length;
      return { line: above + 1, offset, delimiter, names, known, endsInReturn: end.includes("\r") };
    }),
  );
  const [header] = candidates
    .filter(({ names }) => filled(names) > 0)
    .sort((a, b) => b.known - a.known || a.line - b.line || b.names.length - a.names.length);
  if (!header) throw new InputError("there is no header. Put the column names on the first line.", { file });
  const stray = candidates.find(
    ({ line, delimiter, names }) =>
      line < header.line &&
      delimiter === header.delimiter &&
      names.length === header.names.length &&
      filled(names) >= Math.max(filled(header.names), 2),
  );
  if (stray) {
    const message = `this full row stands above the header on line ${header.line}. Move it below, or remove it.`;
    throw new InputError(message, { file, line: stray.line });
  }
  return header;
}

function splitLine(line: string, delimiter: string): string[] {
  try {
    return parse(line, { ...LENIENT, delimiter, ltrim: delimiter !== "\t" })[0] ?? [];
  } catch (error) {
    if (error instanceof CsvError) return [];
    throw error;
  }
}

function matchHeader<Column extends string>(
  header: Header,
  columns: TableColumns<Column>,
  place: Place,
): Column[][] {
  if (header.names.length > LIMITS.columns) throw tooManyColumns(place);
  const fills = header.names.map((name) => (isBlank(name) ? [] : columns.match(name.trim(), place)));
  const twice = fills.flat().find((column, index, all) => all.indexOf(column) < index);
  if (twice) throw new InputError(`the column "${twice}" is there twice. Remove or rename one.`, place);
  return fills;
}

function eachRecord(
  file: string,
  text: string,
  header: Header,
  visit: (record: string[], line: number) => void,
): void {
  const body = text.slice(header.offset);
  const { delimiter } = header;
  // Spaces that begin a cell are content, unless the header shows that they are typed after separators.
  const ltrim = delimiter !== "\t" && /^[^\r\n]*/.exec(body)?.[0].includes(`${delimiter} `) === true;
  // csv-parse's own count is of the line on which a record ends, and takes CRLF inside a cell for two.
  let passed = 0;
  const onRecord = (record: string[], { empty_lines }: { empty_lines: number }): null => {
    if (passed > 0) visit(record, header.line + passed + empty_lines);
    passed += record.reduce((lines, cell) => lines + (cell.match(LINE_END)?.length ?? 0), 1);
    return null;
  };
  try {
    parse(body, { ...LENIENT, delimiter, ltrim, skip_empty_lines: true, on_record: onRecord });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const message =
      'a quote in this row is not closed where its cell ends. Write a quote inside a cell as "".';
    throw new InputError(message, { file, line: header.line + passed + Number(error.empty_lines) });
  }
}

function checkWidth(record: string[], { names, delimiter }: Header, place: Place): void {
  if (record.length !== names.length) {
    const fix =
      record.length > names.length
        ? `Put double quotes around a cell that holds ${quote(delimiter)}.`
        : "Add the missing cells, put double quotes around a cell with a line break, or remove the row.";
    const cells = record.length > LIMITS.columns ? `over ${LIMITS.columns}` : record.length;
    const count = cells === 1 ? "1 cell" : `${cells} cells`;
    throw new InputError(`this row has ${count}, but the header has ${names.length}. ${fix}`, place);
  }
  // A first column without a name is the row index that pandas and R write.
  const unnamed = names.findIndex(
    (name, index) => index > 0 && isBlank(name) && !isBlank(record[index] ?? ""),
  );
  if (unnamed > 0) {
    const message = `${quote(record[unnamed] ?? "")} is in column ${unnamed + 1}, which has no name. Name the column, or empty it.`;
    throw new InputError(message, place);
  }
}

/** Files joined end to end repeat their header. */
function isHeaderAgain(record: string[], { names }: Header): boolean {
  return names.length > 1 && names.every((name, index) => record[index]?.trim() === name.trim());
}

/** A word such as "Total", and then only figures. */
function isTotal(record: string[]): boolean {
  const label = record.findIndex((cell) => !isBlank(cell));
  return (
    /^\s*(?:(?:grand )?totals?|sum|average|mean):?\s*$/i.test(record[label] ?? "") &&
    record.slice(label + 1).every((cell) => !/\p{L}/u.test(cell))
  );
}

function filled(cells: string[]): number {
  return cells.filter((cell) => !isBlank(cell)).length;
}

function isBlank(cell: string): boolean {
  return cell.trim() === "";
}
