import { checkFields } from "@drift/input/check-fields";
import { parseJson } from "@drift/input/parse-json";
import { Problems } from "@drift/input/problems";
import { detailsSchema } from "@drift/suite/case-schema";
import { type ItemDetails, itemDetails } from "../export/item-details.ts";
import type { AnswerCells, ImportRow } from "./answer-cells.ts";

/** The `item_details` cell, held to the rules of a suite's case. Null if it says nothing. */
export function readDetails(cells: AnswerCells, row: ImportRow): ItemDetails | null {
  const text = cells.known(row, "item_details");
  if (text === null) return null;
  const place = { file: cells.file, line: row.line };
  const value = parseJson(text, place, "Write item_details as drift export does, or leave it blank.");
  const problems = new Problems();
  const checking = { placeOf: () => place, problems, subject: "item_details", secret: true };
  const details = checkFields(detailsSchema, value, checking);
  if (details === null) throw problems.toError();
  return itemDetails(details);
}
