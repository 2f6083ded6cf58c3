import type { Scoring } from "@drift/graders/grading";
import type { Json } from "@drift/input/json";
import type { Dice } from "../dice.ts";

export const ITEMS_A_TEMPLATE = 5;

/** One idea, asked in several ways. Its items tend to fail together, so the statistics count templates. */
export interface Template {
  name: string;
  kind: string;
  /** `turn` goes up by one with each of its items, from a start that differs between templates. */
  make(dice: Dice, turn: number): { input: string; scoring: Scoring; expected: Json };
}

/** Texts by kind, and then by the template's name. */
export type Texts = Record<string, Record<string, string>>;

export function templatesOf(
  texts: Texts,
  make: (text: string, dice: Dice, turn: number) => ReturnType<Template["make"]>,
): Template[] {
  return Object.entries(texts).flatMap(([kind, named]) =>
    Object.entries(named).map(
      ([name, text]): Template => ({ name, kind, make: (dice, turn) => make(text, dice, turn) }),
    ),
  );
}

/** @example fill("Call {name}.", { name: "Ada" }) // "Call Ada." */
export function fill(text: string, values: Record<string, string>): string {
  return text.replace(/\{(\w+)\}/g, (slot, name) => values[name] ?? slot);
}
