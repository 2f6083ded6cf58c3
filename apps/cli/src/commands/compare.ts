import { compareRuns } from "@drift/analysis/compare/compare-runs";
import type { CompareOptions } from "@drift/analysis/compare/comparison";
import type { Source } from "@drift/analysis/compare/source";
import { InputError } from "@drift/input/input-error";
import type { AskOptions } from "@drift/trials/plan-comparison";
import type { ArmChoice, ArmOptions } from "@drift/trials/resolve-arms";
import { askModels } from "../ask-models.ts";
import type { ExitCode } from "../exit-code.ts";
import { type OutputOptions, printComparison } from "../print-comparison.ts";

type SideName = "baseline" | "candidate";
type SideOptions = { [Side in SideName]?: string } & {
  [Key in "system" | "promptFile" | "params" | "price" as `${SideName}${Capitalize<Key>}`]?: ArmOptions[Key];
};
type Options = ArmOptions & SideOptions & AskOptions & CompareOptions & OutputOptions;

export async function run(
  first: string | undefined,
  second: string | undefined,
  options: Options,
): Promise<ExitCode> {
  const names = [options.baseline, first, second, options.candidate].filter((name) => name !== undefined);
  const [baseline, candidate = baseline] = names;
  const ownPrompt = Object.keys(options).some((key) =>
    /^(baseline|candidate)(System|PromptFile|Params)$/.test(key),
  );
  if (
    baseline === undefined ||
    candidate === undefined ||
    names.length > 2 ||
    (names.length === 1 && !ownPrompt)
  ) {
    throw new InputError(
      "Name two arms or models, as in: drift compare haiku-4-5 gpt-5.4-mini --suite reasoning\nOr name one, with --candidate-system, --candidate-prompt-file or --candidate-params.",
    );
  }
  const choices = [choice("baseline", baseline, options), choice("candidate", candidate, options)];
  const [before, after] = (await askModels("compare", choices, options)) as [Source, Source];
  return printComparison(options, compareRuns(before, after, options));
}

function choice(side: SideName, name: string, options: Options): ArmChoice {
  const own = options[`${side}Params`];
  return {
    ...options,
    name,
    system: options[`${side}System`] ?? options.system,
    promptFile: options[`${side}PromptFile`] ?? options.promptFile,
    params: own ? { ...options.params, ...own } : options.params,
    price: options[`${side}Price`] ?? options.price,
  };
}
