import type { Json } from "./json.ts";

/**
 * A number or truth value together with its spelling in the file, such as `2.50` or `True`.
 * Only the field it is in can tell whether the text or the value was meant.
 */
export class Spelt {
  readonly #text: string;
  readonly #value: number | boolean;

  constructor(text: string, value: number | boolean) {
    this.#text = text;
    this.#value = value;
  }

  toString(): string {
    return this.#text;
  }

  toJSON(): number | boolean {
    return this.#value;
  }
}

/** What a file holds: JSON, except that some scalars keep their spelling. */
export type Written = null | boolean | number | string | Spelt | Written[] | WrittenMap;
export type WrittenMap = { [key: string]: Written };

/** The value alone, where the spelling is its usual one. */
export function spelt(text: string, value: number | boolean): Written {
  return String(value) === text ? value : new Spelt(text, value);
}

/** A reviver for `JSON.parse`, with which `2.50` does not come back as plain 2.5. */
export function keepSpelling(_key: string, value: unknown, { source }: { source?: string } = {}): unknown {
  if (typeof value !== "number" || source === undefined) return value;
  return Number.isFinite(value) ? spelt(source, value) : source;
}

export function isWrittenMap(value: unknown): value is WrittenMap {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Spelt);
}

/** A scalar as it was typed. Anything else is returned as it is. */
export function asTyped<T>(value: T): T | string {
  const isScalar = typeof value === "number" || typeof value === "boolean" || value instanceof Spelt;
  return isScalar ? String(value) : value;
}

export function asJson(value: unknown): Json {
  return JSON.parse(JSON.stringify(value ?? null));
}
