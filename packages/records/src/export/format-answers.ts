import { writeCsv } from "@drift/input/write-csv";
import { ANSWER_COLUMNS } from "./answer-columns.ts";
import type { AnswerRow } from "./answer-rows.ts";

export type AnswerFormat = "csv" | "jsonl";

const ROWS_A_PIECE = 1_000;

/** The text of an export, in pieces, so that a long one is never held whole. */
export function* formatAnswers(rows: Iterable<AnswerRow>, format: AnswerFormat): Generator<string> {
  if (format === "csv") yield writeCsv([ANSWER_COLUMNS]);
  let piece: AnswerRow[] = [];
  for (const row of rows) {
    if (piece.push(row) < ROWS_A_PIECE) continue;
    yield formatPiece(piece, format);
    piece = [];
  }
  yield formatPiece(piece, format);
}

function formatPiece(rows: AnswerRow[], format: AnswerFormat): string {
  if (format === "jsonl") return rows.map((row) => `${JSON.stringify(row)}\n`).join("");
  return writeCsv(rows.map((row) => ANSWER_COLUMNS.map((column) => row[column])));
}
