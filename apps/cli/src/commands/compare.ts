import { compareRuns } from "@drift/analysis/compare/compare-runs";
import type { CompareOptions } from "@drift/analysis/compare/comparison";
import type { Source } from "@drift/analysis/compare/source";
import type { AskOptions } from "@drift/trials/plan-comparison";
import type { ArmOptions } from "@drift/trials/resolve-arms";
import { askModels } from "../ask-models.ts";
import { chooseSides, type SideOptions } from "../choose-sides.ts";
import type { ExitCode } from "../exit-code.ts";
import { type OutputOptions, printComparison } from "../print-comparison.ts";

type Options = ArmOptions & SideOptions & AskOptions & CompareOptions & OutputOptions;

export async function run(
  first: string | undefined,
  second: string | undefined,
  options: Options,
): Promise<ExitCode> {
  const choices = chooseSides("compare", first, second, options);
  const [before, after] = (await askModels("compare", choices, options)) as [Source, Source];
  return printComparison(options, compareRuns(before, after, options));
}
