import { listChanges } from "@drift/analysis/list-changes";
import { requireArm } from "@drift/analysis/require-arm";
import { openRecords } from "@drift/records/open-records";
import { changesReport } from "@drift/reports/changes-report";
import { printReport } from "../print-report.ts";
import type { ReportOptions } from "../report-options.ts";

export async function run(options: ReportOptions & { arm?: string; all?: boolean }): Promise<undefined> {
  const records = openRecords(process.cwd());
  const changes = listChanges(records, options.arm);
  if (options.arm !== undefined && changes.length === 0) requireArm(records, options.arm);
  records.close();
  const shown = changes.filter(({ withdrawn }) => options.all || !withdrawn);
  await printReport(options, shown, () => changesReport(shown, changes.length - shown.length));
}
