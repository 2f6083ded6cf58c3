import { LICENCE } from "@drift/analysis/judges/licence";
import { openRecords } from "@drift/records/open-records";
import { sentence } from "@drift/reports/block";
import { judgeHistories, licenceReport, standing } from "@drift/reports/licence-report";
import { printReport } from "../print-report.ts";
import type { ReportOptions } from "../report-options.ts";

const NONE =
  "No judge has been examined yet. Label answers with `drift label`, then run `drift judge license`.";

export async function run(options: ReportOptions): Promise<undefined> {
  const records = openRecords(process.cwd());
  const histories = judgeHistories(records.entries(LICENCE));
  records.close();
  await printReport(options, histories.map(standing), () =>
    histories.length > 0 ? histories.flatMap(licenceReport) : [sentence(NONE)],
  );
}
