import { appearances } from "@drift/analysis/gate/cards";
import { costRows } from "@drift/reports/gate/cost-rows";
import { readDecisions } from "../read-decisions.ts";

export function run({ format }: { format: "csv" | "jsonl" }): undefined {
  process.stdout.write(costRows(appearances(readDecisions()), format));
}
