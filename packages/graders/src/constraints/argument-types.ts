import type { Json } from "@drift/input/json";
import { expectedText } from "../expected-text.ts";
import { foldText } from "../fold-text.ts";
import { LANGUAGES } from "./is-in-language.ts";

export interface ArgumentType<T> {
  /** What to write, for an error message. */
  wanted: string;
  parse(value: Json | undefined): T | undefined;
}

type Relation = (found: number, limit: number) => boolean;

const RELATIONS = new Map<string, Relation>([
  ["less than", (found, limit) => found < limit],
  ["at most", (found, limit) => found <= limit],
  ["exactly", (found, limit) => found === limit],
  ["at least", (found, limit) => found >= limit],
  ["more than", (found, limit) => found > limit],
]);

export const relation: ArgumentType<Relation> = {
  wanted: `one of ${[...RELATIONS.keys()].map((name) => `"${name}"`).join(", ")}`,
  parse: (value) => RELATIONS.get(phrase.parse(value)?.replace("_", " ") ?? ""),
};

export const count: ArgumentType<number> = {
  wanted: "a whole number",
  parse: (value) => (/^\d{1,9}$/.test(expectedText(value) ?? "") ? Number(value) : undefined),
};

export const text: ArgumentType<string> = {
  wanted: "some text",
  parse: (value) => expectedText(value) ?? undefined,
};

/** Text that is matched whatever its case and spacing. */
export const phrase: ArgumentType<string> = {
  wanted: "some text",
  parse: (value) => foldText(expectedText(value) ?? "") || undefined,
};

export const phrases: ArgumentType<string[]> = {
  wanted: "a list of words",
  parse(value) {
    const list = (Array.isArray(value) ? value : [value]).map(phrase.parse);
    return list.length > 0 && list.every((each) => each !== undefined) ? list : undefined;
  },
};

export const character: ArgumentType<string> = {
  wanted: "one character",
  parse: (value) => /^.$/u.exec(phrase.parse(value) ?? "")?.[0],
};

export const language: ArgumentType<string> = {
  wanted: `one of ${[...LANGUAGES.keys()].join(", ")}`,
  parse: (value) => [...LANGUAGES.keys()].find((code) => code === phrase.parse(value)),
};
