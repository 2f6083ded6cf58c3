import { type ArmNames, chooseSources } from "@drift/analysis/compare/choose-sources";
import { compareRuns } from "@drift/analysis/compare/compare-runs";
import type { CompareOptions } from "@drift/analysis/compare/comparison";
import { requireSubgroups } from "@drift/analysis/compare/subgroups";
import { openRecords } from "@drift/records/open-records";
import type { ExitCode } from "../exit-code.ts";
import { type OutputOptions, printComparison } from "../print-comparison.ts";

export function run(
  first: string,
  second: string | undefined,
  options: ArmNames & CompareOptions & OutputOptions,
): Promise<ExitCode> {
  const records = openRecords(process.cwd());
  const [baseline, candidate] = chooseSources(records, first, second, options);
  records.close();
  requireSubgroups(baseline.answers.suite.items, options.subgroup);
  return printComparison(options, compareRuns(baseline, candidate, options));
}
