import { InputError } from "./input-error.ts";
import { isJsonObject, parseJson, type Reviver } from "./parse-json.ts";
import type { Row } from "./row.ts";
import type { TableColumns } from "./table-columns.ts";

const FIX = "JSON Lines has one whole object on each line, with no comma, bracket or comment around it.";

/** Calls `add` with each row of a JSON Lines file, and returns the line of the first. */
export function jsonLinesRows<Column extends string>(
  file: string,
  text: string,
  columns: TableColumns<Column>,
  reviver: Reviver | undefined,
  add: (row: Row<Column>) => void,
): number {
  let first: number | undefined;
  let line = 0;
  for (const [content] of text.matchAll(/[^\r\n]*(?:\r\n|\n|\r|$)/g)) {
    line += 1;
    if (content.trim() === "") continue;
    first ??= line;
    const place = { file, line };
    const object = parseJson(content.trim(), place, FIX, reviver);
    if (!isJsonObject(object)) throw new InputError(`this line is not an object. ${FIX}`, place);
    const cells: Row<Column>["cells"] = {};
    for (const [name, value] of Object.entries(object)) {
      for (const column of columns.match(name, place)) {
        if (column in cells) throw new InputError(`"${column}" is there twice. Remove one.`, place);
        cells[column] = value;
      }
    }
    add({ line, cells });
  }
  return first ?? 1;
}
