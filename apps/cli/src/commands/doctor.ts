import { checkup } from "@drift/monitor/checkup";
import { checkupFindings } from "@drift/monitor/checkup-findings";
import { loadProject } from "@drift/project/load-project";
import { openRecords } from "@drift/records/open-records";
import { checkupReport } from "@drift/reports/checkup-report";
import { EXIT, type ExitCode } from "../exit-code.ts";
import { printReport } from "../print-report.ts";
import type { ReportOptions } from "../report-options.ts";

export async function run(options: ReportOptions): Promise<ExitCode> {
  const project = loadProject(process.cwd());
  const records = openRecords(project.folder);
  const result = await checkup(records, project, process.env, new Date());
  records.close();
  const findings = checkupFindings(result);
  await printReport(options, { ...result, findings }, () => checkupReport(result, findings));
  if (findings.some(({ level }) => level === "problem")) return EXIT.badInput;
  return findings.some(({ level }) => level === "unreachable") ? EXIT.incomplete : EXIT.done;
}
