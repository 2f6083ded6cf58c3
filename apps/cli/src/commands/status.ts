import { readStatus } from "@drift/monitor/read-status";
import { loadProject } from "@drift/project/load-project";
import { openRecords } from "@drift/records/open-records";
import { statusReport } from "@drift/reports/status-report";
import { printReport } from "../print-report.ts";
import type { ReportOptions } from "../report-options.ts";

export async function run(options: ReportOptions): Promise<undefined> {
  const project = loadProject(process.cwd());
  const records = openRecords(project.folder);
  const status = readStatus(records, project, new Date());
  records.close();
  await printReport(options, status, () => statusReport(status, project.simulated));
}
