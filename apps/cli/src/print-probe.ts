import type { ProbeOptions, ProbeResult } from "@drift/probes/paired/conclude-probe";
import { probeReport } from "@drift/reports/probe-report";
import { EXIT, type ExitCode } from "./exit-code.ts";
import { printReport } from "./print-report.ts";
import type { ReportOptions } from "./report-options.ts";

export interface ProbeOutputOptions extends ProbeOptions, ReportOptions {
  save?: string[];
  cases?: number;
}

export async function printProbe(options: ProbeOutputOptions, result: ProbeResult): Promise<ExitCode> {
  const blocks = () => probeReport(result, options.cases);
  for (const out of options.save ?? []) await printReport({ out }, result, blocks);
  await printReport(options, result, blocks);
  if (result.verdict === "inconclusive") return EXIT.incomplete;
  return result.verdict === "regressed" || result.verdict === "changed" ? EXIT.finding : EXIT.done;
}
