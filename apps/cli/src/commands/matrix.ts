import { findRun } from "@drift/analysis/compare/choose-sources";
import { compareAll } from "@drift/analysis/compare/compare-all";
import type { CompareOptions } from "@drift/analysis/compare/comparison";
import type { Source } from "@drift/analysis/compare/source";
import { InputError } from "@drift/input/input-error";
import { LIMITS } from "@drift/input/limits";
import { openRecords } from "@drift/records/open-records";
import type { AskOptions } from "@drift/trials/plan-comparison";
import type { ArmOptions } from "@drift/trials/resolve-arms";
import { askModels } from "../ask-models.ts";
import type { ExitCode } from "../exit-code.ts";
import { type OutputOptions, printMatrix } from "../print-comparison.ts";

type Options = ArmOptions & AskOptions & CompareOptions & OutputOptions & { models?: string; run?: string };

export async function run(given: string[], options: Options): Promise<ExitCode> {
  const names = [...given, options.models ?? ""]
    .flatMap((list) => list.split(","))
    .map((name) => name.trim())
    .filter(Boolean);
  if ((names.length === 0) === (options.run === undefined) || names.length > LIMITS.matrixArms) {
    throw new InputError(`Name up to ${LIMITS.matrixArms} arms or models, or else a stored run with --run.`);
  }
  const choices = names.map((name) => ({ ...options, name }));
  const sources =
    options.run === undefined ? await askModels("matrix", choices, options) : stored(options.run);
  return printMatrix(options, compareAll(sources, options));
}

function stored(name: string): Source[] {
  const records = openRecords(process.cwd());
  const { arms, read } = findRun(records, name);
  const sources = arms.map(read);
  records.close();
  return sources;
}
