import { latestAudit } from "@drift/analysis/refusal-audit";
import { runSummary } from "@drift/analysis/summarise-run";
import { openRecords } from "@drift/records/open-records";
import { type RunChoice, selectRun } from "@drift/records/select-run";
import { briefReport, runReport } from "@drift/reports/run-report";
import { printReport } from "../print-report.ts";
import type { ReportOptions } from "../report-options.ts";

export async function run(options: RunChoice & ReportOptions & { brief?: boolean }): Promise<undefined> {
  const records = openRecords(process.cwd());
  const summary = runSummary(records, selectRun(records, options));
  const audit = latestAudit(records);
  records.close();
  await printReport(options, summary, () =>
    options.brief ? briefReport(summary) : runReport(summary, audit),
  );
}
