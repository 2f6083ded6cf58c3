import { explainChange } from "@drift/analysis/explain-change";
import { listChanges } from "@drift/analysis/list-changes";
import { type ChangeChoice, selectChange } from "@drift/analysis/select-change";
import { InputError } from "@drift/input/input-error";
import { openRecords } from "@drift/records/open-records";
import { explainReport } from "@drift/reports/explain-report";
import { printReport, reportFormat } from "../print-report.ts";
import type { ReportOptions } from "../report-options.ts";

const ITEMS_ON_A_SCREEN = 5;

export async function run(
  id: string | undefined,
  options: ReportOptions & ChangeChoice & { limit?: string },
): Promise<undefined> {
  if (options.limit !== undefined && !/^[1-9]\d*$/.test(options.limit)) {
    throw new InputError("--limit takes a whole number of items, such as 20.");
  }
  const byDefault = reportFormat(options) === "json" ? undefined : ITEMS_ON_A_SCREEN;
  const records = openRecords(process.cwd());
  const changes = listChanges(records);
  const change = selectChange(changes, { ...options, id });
  if (changes.length > 1 && (id ?? options.arm) === undefined) {
    console.error(`This is one of ${changes.length} changes. \`drift changes\` lists them.`);
  }
  const explanation = explainChange(records, change, options.limit ? Number(options.limit) : byDefault);
  records.close();
  await printReport(options, explanation, () => explainReport(explanation));
}
