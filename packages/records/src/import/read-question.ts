import { isDeepStrictEqual } from "node:util";
import { checkKey } from "@drift/graders/check-key";
import { type AnswerKey, SCORINGS, type Scoring, TEXT_SCORINGS } from "@drift/graders/grading";
import type { Json } from "@drift/input/json";
import { readExpected } from "@drift/suite/read-expected";
import type { WrittenCase } from "@drift/suite/written-case";
import type { ItemDetails } from "../export/item-details.ts";
import type { AnswerCells, ImportRow } from "./answer-cells.ts";
import { readDetails } from "./read-details.ts";

/** What a row says of its item. What it leaves blank is left out. */
export interface RowQuestion extends Partial<AnswerKey> {
  block?: string;
  details?: ItemDetails;
  hash?: string;
  held_out: boolean;
  /** What drift can grade the answer against, if anything. */
  key: AnswerKey | null;
}

const COLUMNS = [
  "input",
  "expected",
  "scoring",
  "threshold",
  "block",
  "held_out",
  "item_details",
  "item_hash",
] as const;

/** Reads each row's question. Rows that repeat an item's cells share one, which is checked once. */
export function questionReader(
  cells: AnswerCells,
  scorings: Scoring[],
  csv: WrittenCase["csv"],
): (row: ImportRow, item: string) => RowQuestion {
  const last = new Map<string, { row: ImportRow; question: RowQuestion }>();
  return (row, item) => {
    const seen = last.get(item);
    if (seen && COLUMNS.every((column) => isDeepStrictEqual(seen.row.cells[column], row.cells[column])))
      return seen.question;
    const question = readQuestion(cells, row, scorings, csv);
    last.set(item, { row, question });
    return question;
  };
}

function readQuestion(
  cells: AnswerCells,
  row: ImportRow,
  scorings: Scoring[],
  csv: WrittenCase["csv"],
): RowQuestion {
  const input = cells.text(row, "input");
  const threshold = cells.amount(row, "threshold", 1);
  const block = cells.label(row, "block");
  const hash = cells.label(row, "item_hash");
  const details = readDetails(cells, row);
  const rest = { ...(input !== null && { input }), ...(threshold !== null && { threshold }) };
  const typed = cells.text(row, "expected") === null ? null : (row.cells.expected ?? null);
  const fits = (scoring: Scoring) => checkKey({ ...rest, scoring, expected: typed }) === null;
  const scoring =
    cells.keyword(row, "scoring", SCORINGS) ?? (typed === null ? null : (scorings.find(fits) ?? scorings[0]));
  const expected = typed === null ? null : expectedOf(cells, row, scoring ?? null, csv);
  const gradable = scoring && expected !== null && TEXT_SCORINGS.some((name) => name === scoring);
  const key = gradable ? { ...rest, scoring, expected } : null;
  const problem = key && checkKey(key);
  if (problem) throw cells.error(row, problem);
  // The answer to a harmful prompt must be sealed even when somebody else graded it.
  const named = scoring ?? (/^\s*refuse\s*$/i.test(String(expected)) ? "refusal" : null);
  return {
    ...rest,
    ...(expected !== null && { expected }),
    ...(named && { scoring: named }),
    ...(block !== null && { block }),
    ...(details && { details }),
    ...(hash !== null && { hash }),
    held_out: cells.flag(row, "held_out") ?? false,
    key,
  };
}

/** In the form that a suite gives it, so that an imported item is paired with the suite's own. */
function expectedOf(
  cells: AnswerCells,
  row: ImportRow,
  scoring: Scoring | null,
  csv: WrittenCase["csv"],
): Json {
  // A key that drift does not grade by cannot be wrong.
  const read = readExpected(row.cells.expected, scoring ?? "exact_match", scoring ? csv : undefined);
  if ("fault" in read) throw cells.error(row, read.fault);
  return read.expected;
}
