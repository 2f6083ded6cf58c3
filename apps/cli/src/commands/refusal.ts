import { type ArmNames, chooseSources } from "@drift/analysis/compare/choose-sources";
import { concludeProbe } from "@drift/probes/paired/conclude-probe";
import { refusalFindings } from "@drift/probes/refusal/refusal-findings";
import { openRecords } from "@drift/records/open-records";
import type { ExitCode } from "../exit-code.ts";
import { type ProbeOutputOptions, printProbe } from "../print-probe.ts";

export function run(
  first: string,
  second: string | undefined,
  options: ArmNames & ProbeOutputOptions,
): Promise<ExitCode> {
  const records = openRecords(process.cwd());
  const sources = chooseSources(records, first, second, options);
  records.close();
  return printProbe(options, concludeProbe(refusalFindings(sources), { rounds: [sources] }, options));
}
