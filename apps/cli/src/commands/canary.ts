import { recentCanary } from "@drift/analysis/canary/recent-canary";
import { InputError } from "@drift/input/input-error";
import { openRecords } from "@drift/records/open-records";
import { canaryReport } from "@drift/reports/canary-report";
import { printReport } from "../print-report.ts";
import type { ReportOptions } from "../report-options.ts";

export async function run(options: ReportOptions & { arm?: string; days: string }): Promise<undefined> {
  if (!/^[1-9]\d{0,4}$/.test(options.days)) throw new InputError("--days takes a whole number, such as 90.");
  const records = openRecords(process.cwd());
  const arms = recentCanary(records, Number(options.days), options.arm);
  records.close();
  await printReport(options, arms, () => canaryReport(arms));
}
