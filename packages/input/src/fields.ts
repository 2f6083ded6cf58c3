/**
 * Schemas for the fields of files that people write. A cell of a spreadsheet is always text and a YAML
 * scalar may not be, so each field takes either. Every message continues a sentence begun by the field's name.
 */
import { z } from "zod";
import type { JsonObject } from "./json.ts";
import { nearestName } from "./nearest-name.ts";
import { parseNumber } from "./parse-number.ts";
import { asJson, asTyped, isWrittenMap } from "./spelt.ts";
import { bareName } from "./table-columns.ts";

export const text = z.preprocess(asTyped, z.string({ error: "must be text. Put it in quotes." }));

/** An id or other name, around which spaces mean nothing. */
export const name = text.transform((value) => value.trim().normalize());

const FLAGS = new Map([
  ...["true", "yes", "y", "on", "1"].map((word) => [word, true] as const),
  ...["false", "no", "n", "off", "0"].map((word) => [word, false] as const),
]);

export const flag = z.preprocess(
  (value) => readFlag(value) ?? value,
  z.boolean({ error: "must be true or false." }),
);

export function readFlag(value: unknown): boolean | undefined {
  const typed = asTyped(value);
  return typeof typed === "string" ? FLAGS.get(typed.trim().toLowerCase()) : undefined;
}

/** `0,8` is plain enough, but `1,500` has two readings and is left as text to be refused. */
function readNumber(value: unknown): unknown {
  const typed = asTyped(value);
  if (typeof typed !== "string") return value;
  const [point, comma] = [parseNumber(typed, "."), parseNumber(typed, ",")];
  return point !== null && comma !== null && typed.includes(",") ? value : (point ?? comma ?? value);
}

/** `description` completes "must be". */
export function numberThat(description: string, allowed: (value: number) => boolean): z.ZodType<number> {
  const error = `must be ${description}.`;
  return z.preprocess(readNumber, z.number({ error }).refine(allowed, { error }));
}

export function count(most: number): z.ZodType<number> {
  const description = `a whole number from 1 to ${most}`;
  return numberThat(description, (value) => Number.isInteger(value) && value >= 1 && value <= most);
}

export function oneOf<const Name extends string>(names: readonly Name[]): z.ZodType<Name> {
  const byBareName = new Map(names.map((valid) => [bareName(valid), valid]));
  return text.transform((typed, context) => {
    const found = byBareName.get(bareName(typed));
    if (found) return found;
    const nearest = nearestName(typed, names);
    const choices = `must be one of ${names.join(", ")}.`;
    context.addIssue(nearest ? `${choices} Did you mean "${nearest}"?` : choices);
    return z.NEVER;
  });
}

export function listOf<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  return z.array(item, { error: "must be a list, such as [first, second]." });
}

/** A list, or its only member written alone. */
export function oneOrMore<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  return z.preprocess(
    (value) => (value === undefined || Array.isArray(value) ? value : [value]),
    listOf(item),
  );
}

const NOT_A_MAP = 'must hold keys and values, each written as "key: value".';

/** Keys and values that drift passes on without reading them. */
export const jsonObject = z
  .custom(isWrittenMap, { error: NOT_A_MAP })
  .transform((map) => asJson(map) as JsonObject);

/** Fixed keys. A blank one counts as left out. For an unknown one, the issue's message lists the valid keys. */
export function section<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const valid = Object.keys(shape).join(", ");
  const withoutBlanks = (value: unknown): unknown => {
    if (!isWrittenMap(value)) return asTyped(value);
    return Object.fromEntries(
      Object.entries(value).filter(([key, v]) => !(isBlank(v) && Object.hasOwn(shape, key))),
    );
  };
  return z.preprocess(
    withoutBlanks,
    z.strictObject(shape, { error: ({ code }) => (code === "unrecognized_keys" ? valid : NOT_A_MAP) }),
  );
}

function isBlank(value: unknown): boolean {
  return value === null || value === undefined || (typeof value === "string" && value.trim() === "");
}
