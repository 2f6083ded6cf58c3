import { InputError } from "@drift/input/input-error";
import type { Json } from "@drift/input/json";
import { isJsonObject, parseJson } from "@drift/input/parse-json";
import type { ZodType } from "zod";
import { PROMPTFOO_FILE, promptfooRows } from "./promptfoo-rows.ts";
import { RIFT_RUN, riftRows } from "./rift-rows.ts";

const PROMPTFOO_CSV = /^[^\n{][^\n]*,"?Status"?,"?Score"?,"?Named Scores"?,/;
const WHOLE = "Save the tool's results again: the file may have been cut short.";

/** The rows of a result file of promptfoo or Rift, in drift's columns. Null for any other file. */
export function toolResultRows(file: string, text: string): object[] | null {
  if (PROMPTFOO_CSV.test(text.slice(0, 10_000))) {
    const message =
      "promptfoo's CSV leaves out the assertions and times. Have it write JSON: --output FILE.json.";
    throw new InputError(message, { file });
  }
  const firstLine = /^\s*(\{[^\r\n]*)/.exec(text)?.[1]?.trim();
  if (firstLine === undefined) return null;
  // Both tools indent their JSON. Anything else is on one line, or is JSON Lines.
  const indented = firstLine === "{";
  if (!indented && !/"(?:promptIdx|case_index)"/.test(firstLine)) return null;
  const first = parseJson(indented ? text : firstLine, { file }, WHOLE);
  if (!isJsonObject(first)) return null;
  if (isJsonObject(first.results)) return promptfooRows(check(file, "promptfoo", PROMPTFOO_FILE, first));
  if (!indented && "promptIdx" in first && "testCase" in first) {
    const results = text
      .split("\n")
      .flatMap((line, above) => (line.trim() ? [parseJson(line, { file, line: above + 1 }, WHOLE)] : []));
    return promptfooRows(check(file, "promptfoo", PROMPTFOO_FILE, { results: { results } }));
  }
  const runs = "challenger" in first ? [first.baseline, first.challenger] : "cases" in first ? [first] : null;
  if (runs) return riftRows(runs.map((run) => check(file, "Rift", RIFT_RUN, run)));
  if (!indented) return null;
  const message =
    "this JSON is not a result file of promptfoo or Rift. Save other answers as CSV or JSON Lines.";
  throw new InputError(message, { file });
}

function check<Shape>(file: string, tool: string, schema: ZodType<Shape>, value: Json | undefined): Shape {
  const { data, error } = schema.safeParse(value);
  if (data) return data;
  const [issue] = error?.issues ?? [];
  const message = `this is not as ${tool} writes its results (${issue?.path.join(".")}: ${issue?.message}).`;
  throw new InputError(`${message} Save them again with a current ${tool}.`, { file });
}
