import { replay } from "@drift/analysis/replay";
import { openRecords } from "@drift/records/open-records";
import type { RunChoice } from "@drift/records/select-run";
import { selectRuns } from "@drift/records/select-runs";
import { replayReport } from "@drift/reports/replay-report";
import { EXIT, type ExitCode } from "../exit-code.ts";
import { printReport } from "../print-report.ts";

export async function run(options: RunChoice & { json?: boolean }): Promise<ExitCode> {
  const records = openRecords(process.cwd(), { trustIndex: false });
  const result = replay(records, selectRuns(records, options));
  records.close();
  await printReport(options, result, () => replayReport(result));
  if (result.findings.some(({ versions }) => versions === "same")) return EXIT.finding;
  return result.findings.length > 0 ? EXIT.incomplete : EXIT.done;
}
