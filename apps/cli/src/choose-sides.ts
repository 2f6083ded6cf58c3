import { InputError } from "@drift/input/input-error";
import type { ArmChoice, ArmOptions } from "@drift/trials/resolve-arms";

type SideName = "baseline" | "candidate";
export type SideOptions = { [Side in SideName]?: string } & {
  [Key in "system" | "promptFile" | "params" | "price" as `${SideName}${Capitalize<Key>}`]?: ArmOptions[Key];
};

/** The baseline and the candidate: two models, or one with two prompts. */
export function chooseSides(
  command: string,
  first: string | undefined,
  second: string | undefined,
  options: ArmOptions & SideOptions,
): ArmChoice[] {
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
      `Name two arms or models, as in: drift ${command} haiku-4-5 gpt-5.4-mini --suite reasoning\nOr name one, with --candidate-system, --candidate-prompt-file or --candidate-params.`,
    );
  }
  return [choice("baseline", baseline, options), choice("candidate", candidate, options)];
}

function choice(side: SideName, name: string, options: ArmOptions & SideOptions): ArmChoice {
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
