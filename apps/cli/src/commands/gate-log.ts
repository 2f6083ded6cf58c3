import { ledgerReport } from "@drift/reports/gate/ledger-report";
import { printReport } from "../print-report.ts";
import { readDecisions } from "../read-decisions.ts";
import type { ReportOptions } from "../report-options.ts";

export async function run(options: ReportOptions): Promise<undefined> {
  const decisions = readDecisions();
  await printReport(options, decisions, () => ledgerReport(decisions));
}
