import { panelPower } from "@drift/analysis/power/panel-power";
import type { Shape } from "@drift/analysis/power/project-noise";
import { openRecords } from "@drift/records/open-records";
import { powerReport } from "@drift/reports/power-report";
import { printReport } from "../print-report.ts";
import type { ReportOptions } from "../report-options.ts";

export async function run(options: Partial<Shape> & ReportOptions & { arm?: string }): Promise<undefined> {
  const records = openRecords(process.cwd());
  const power = panelPower(records, options);
  records.close();
  await printReport(options, power, () => powerReport(power));
}
