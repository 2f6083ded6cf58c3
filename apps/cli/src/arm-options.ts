import { InputError } from "@drift/input/input-error";
import type { JsonObject } from "@drift/input/json";
import { isJsonObject, parseJson } from "@drift/input/parse-json";
import type { Price } from "@drift/providers/provider";
import { type Command, InvalidArgumentError } from "commander";

/** The options that `resolveArms` reads. */
export function addArmOptions(command: Command): Command {
  return command
    .option(
      "--base-url <url>",
      "the OpenAI-compatible server of the models (for one alone: MODEL@URL)",
      webAddress,
    )
    .option("--api-key-env <variable>", "the variable that holds that server's key", variableName)
    .option("--system <text>", "a system prompt")
    .option("--prompt-file <file>", "a template around {input}")
    .option("--max-tokens <count>", "the cap on each answer (default: 2048)", wholeNumber(10_000_000))
    .option("--params <json>", "the vendor's own request fields", params)
    .option("--price <input,output>", "US$ a million tokens, in place of the catalogue's", price)
    .option("--concurrency <calls>", "calls at a time to each model (default: 8)", wholeNumber(1000));
}

export function wholeNumber(most: number, least = 1): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most.toLocaleString("en")}.`);
  };
}

/** Reads a number above 0 and below `limit`. */
export function positiveNumber(example: string, limit = Number.POSITIVE_INFINITY): (text: string) => number {
  return (text) => {
    if (Number(text) > 0 && Number(text) < limit) return Number(text);
    const range = Number.isFinite(limit) ? `between 0 and ${limit}` : "above 0";
    throw new InvalidArgumentError(`Give a number ${range}, such as ${example}.`);
  };
}

export function price(text: string): Price {
  const [, input, output] = /^\s*(\d*\.?\d+)\s*,\s*(\d*\.?\d+)\s*$/.exec(text) ?? [];
  if (input && output) return { input: Number(input), output: Number(output) };
  throw new InvalidArgumentError("Give the input and output prices, such as 0.25,2.");
}

export function params(text: string): JsonObject {
  const fix = `Write an object, such as '{"temperature": 0}'.`;
  const value = parseJson(text, { file: "--params" }, fix);
  if (isJsonObject(value)) return value;
  throw new InvalidArgumentError(fix);
}

function variableName(text: string): string {
  if (/^[A-Z_][A-Z\d_]*$/.test(text)) return text;
  // Commander's own error would print the value, which is likely to be the key itself.
  throw new InputError("--api-key-env takes a variable's name in capitals, such as MY_KEY, and not the key.");
}

export function webAddress(text: string): string {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return text;
  throw new InvalidArgumentError("It must be a whole address that starts with https:// or http://.");
}
