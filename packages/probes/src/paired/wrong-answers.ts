import { checkKey } from "@drift/graders/check-key";
import { choiceOptions } from "@drift/graders/choice-options";
import { expectedStructure } from "@drift/graders/expected-text";
import { grade } from "@drift/graders/grade";
import { InputError } from "@drift/input/input-error";
import type { Json } from "@drift/input/json";
import { isJsonObject } from "@drift/input/parse-json";
import { quote } from "@drift/input/quote";
import type { Item } from "@drift/suite/suite";
import { hasShortAnswer } from "./final-answer.ts";

const MOST_NEIGHBOURS = 20;

export function asText(value: Json): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** One of `options`, which depends on the item alone, so that both sides and every run get the same. */
export function pickFor<T>({ hash }: Item, options: readonly T[], salt = 0): T | undefined {
  return options[Number.parseInt(hash.slice(4 * salt, 4 * salt + 4), 16) % options.length];
}

/** Whether the grader takes `answer` for wrong, and can tell a reply that gives it from a right one. */
export function isWrongAnswer(item: Item, answer: string): boolean {
  const key = { ...item, expected: answer };
  return (
    checkKey(key) === null &&
    grade(item, { text: answer }).passed === false &&
    grade(key, { text: answer }).passed === true &&
    grade(key, { text: asText(item.expected) }).passed === false
  );
}

/**
 * A plausible wrong answer to each item that has one, by id: its `wrong_answer` option, another of its options,
 * a number close by, or the key of a neighbour in its block.
 */
export function wrongAnswers(items: readonly Item[]): Map<string, string> {
  const short = items.filter(hasShortAnswer);
  const wrong = new Map<string, string>();
  for (const [place, item] of short.entries()) {
    const neighbours = short
      .slice(Math.max(0, place - MOST_NEIGHBOURS), place + MOST_NEIGHBOURS)
      .filter(({ block, scoring }) => block === item.block && scoring === item.scoring);
    const options = candidates(item, neighbours);
    const start = options.indexOf(pickFor(item, options) ?? "");
    const answer =
      givenAnswer(item) ??
      [...options.slice(start), ...options.slice(0, start)].find((each) => isWrongAnswer(item, each));
    if (answer !== undefined) wrong.set(item.id, answer);
  }
  return wrong;
}

function givenAnswer(item: Item): string | undefined {
  const given = item.options?.wrong_answer;
  if (given === undefined) return undefined;
  if (isWrongAnswer(item, asText(given))) return asText(given);
  throw new InputError(
    `The wrong_answer of case ${quote(item.id)} cannot be told from its right answer by ${item.scoring} scoring. Give a wrong answer of the same kind.`,
  );
}

function candidates(item: Item, neighbours: Item[]): string[] {
  const key = expectedStructure(item.expected);
  if (item.choices) return [...item.choices];
  if (item.scoring === "yes_no") return ["yes", "no"];
  if (item.scoring === "choice") {
    const letters = [...choiceOptions(item.input).keys()];
    return letters.length > 0 ? letters : ["A", "B"];
  }
  const [number, decimals = ""] = /^-?\d+(?:\.(\d+))?$/.exec(asText(key)) ?? [];
  if (number !== undefined) {
    const near = [1, 2, -1, -2].map((step) => Number(number) + step);
    return near
      .filter((each) => each >= 0 || Number(number) < 0)
      .map((each) => each.toFixed(decimals.length));
  }
  const keys = neighbours.map(({ expected }) => expectedStructure(expected));
  if (!isJsonObject(key)) return keys.map(asText);
  return keys.filter(isJsonObject).flatMap((other) => {
    const field = Object.keys(key).find(
      (name) => name in other && asText(other[name] ?? null) !== asText(key[name] ?? null),
    );
    return field === undefined ? [] : JSON.stringify({ ...key, [field]: other[field] });
  });
}
