import { InputError } from "@drift/input/input-error";
import { nearestName } from "@drift/input/nearest-name";

/** What an option must be, in words and as a test. */
export type Rule = readonly [wanted: string, holds: (value: unknown) => boolean];

export function numberRule(wanted: string, holds: (value: number) => boolean = () => true): Rule {
  return [wanted, (value) => typeof value === "number" && Number.isFinite(value) && holds(value)];
}

export function wholeNumber(least: number, most = 1_000_000): Rule {
  return numberRule(
    `a whole number from ${least} to ${most}`,
    (value) => Number.isInteger(value) && value >= least && value <= most,
  );
}

export const NUMBER = numberRule("a number");
export const AMOUNT = numberRule("a number, 0 or more", (value) => value >= 0);
export const SHARE = numberRule("a fraction from 0 to 1, such as 0.1", (value) => value >= 0 && value <= 1);
export const CONFIDENCE = numberRule("between 0.5 and 1, such as 0.95", (value) => value > 0.5 && value < 1);
/** Past this, Node's timers fire at once. */
export const TIMEOUT = wholeNumber(1, 2 ** 31 - 1);
export const FLAG: Rule = ["true or false", (value) => typeof value === "boolean"];
export const TEXT: Rule = ["text", (value) => typeof value === "string" && value !== ""];
export const FUNCTION: Rule = ["a function", (value) => typeof value === "function"];
export const OBJECT: Rule = ["an object", (value) => typeof value === "object" && value !== null];

export function requireValue(name: string, value: unknown, [wanted, holds]: Rule): void {
  if (!holds(value)) throw new InputError(`${name} must be ${wanted}.`);
}

/** Vitest runs tests without checking their types, and a misspelt limit would otherwise be no limit. */
export function requireOptions<Options extends object>(
  options: Options,
  rules: Record<keyof Options, Rule>,
  required: (keyof Options & string)[] = [],
): void {
  const names = Object.keys(rules);
  requireValue("The options", options, [`an object with some of ${names.join(", ")}`, OBJECT[1]]);
  for (const [name, value] of Object.entries(options)) {
    if (!names.includes(name)) {
      const near = nearestName(name, names);
      throw new InputError(`There is no option ${name}. Use ${near ?? `one of ${names.join(", ")}`}.`);
    }
    if (value !== undefined) requireValue(name, value, rules[name as keyof Options]);
  }
  for (const name of required) requireValue(name, options[name], rules[name]);
}
