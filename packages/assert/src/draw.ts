import { InputError } from "@drift/input/input-error";
import { AMOUNT, FLAG, NUMBER, type Rule, requireValue, TEXT } from "./option-rules.ts";

/** What one call measured. What is unknown is null. */
interface Measured {
  index: number;
  startedAt: Date;
  latencyMs: number | null;
  costUsd: number | null;
  passed: boolean | null;
  score: number | null;
  /** The pin of the judge that gave the score. */
  judge: string | null;
}

/** One call: it gave a value, or an assertion inside it failed, or it met an outage and measured nothing. */
export type Draw<Value, Item = undefined> = Measured & { item: Item } & (
    | { kind: "value"; value: Value }
    | { kind: "failure"; error: unknown }
    | { kind: "outage"; error: unknown }
  );

/** How to read a value that is not a boolean, a number, or an object with fields of these names. */
export interface Readers<Value, Item> {
  passed?: (value: Value, item: Item) => boolean;
  score?: (value: Value, item: Item) => number;
  costUsd?: (value: Value, item: Item) => number | null;
  latencyMs?: (value: Value, item: Item) => number | null;
  /** Whether what was thrown is an outage. By default anything is but a failed assertion. */
  isOutage?: (error: unknown) => boolean;
}

type Start<Item> = Pick<Measured, "index" | "startedAt" | "latencyMs"> & { item: Item };

const UNMEASURED = { costUsd: null, passed: null, score: null, judge: null };

export function valueDraw<Value, Item>(
  start: Start<Item>,
  value: Value,
  readers: Readers<Value, Item>,
): Draw<Value, Item> {
  const fields =
    typeof value === "boolean" ? { passed: value } : typeof value === "number" ? { score: value } : value;
  const judge = fieldOf(fields, "judge");
  function read<Field>(name: Exclude<keyof typeof readers, "isOutage">, rule: Rule): Field | null {
    const reader = readers[name];
    const found = (reader ? reader(value, start.item) : fieldOf(fields, name)) ?? null;
    if (found !== null) requireValue(`${name} of call ${start.index + 1}`, found, rule);
    return found as Field | null;
  }
  try {
    return {
      index: start.index,
      item: start.item,
      startedAt: start.startedAt,
      kind: "value",
      value,
      passed: read("passed", FLAG),
      score: read("score", NUMBER),
      costUsd: read("costUsd", AMOUNT),
      latencyMs: read<number>("latencyMs", AMOUNT) ?? start.latencyMs,
      judge: TEXT[1](judge) ? String(judge) : null,
    };
  } catch (error) {
    // The answer came, so a reader that chokes on it, as JSON.parse may, has found a bad answer.
    return errorDraw(start, error, () => false);
  }
}

/** `() => expect(x).toBe(1)` returns Chai's proxy, which throws when asked for a field that it lacks. */
export function fieldOf(value: unknown, name: string): unknown {
  const fields = Object(value);
  return name in fields ? fields[name] : undefined;
}

/** Rethrows a mistake in the use of this library, which no further call would mend. */
export function errorDraw<Item>(
  start: Start<Item>,
  error: unknown,
  isOutage = (thrown: unknown): boolean => !isFailedAssertion(thrown),
): Draw<never, Item> {
  if (error instanceof InputError) throw error;
  return isOutage(error)
    ? { ...start, ...UNMEASURED, kind: "outage", error }
    : { ...start, ...UNMEASURED, kind: "failure", error, passed: false };
}

/** Node, Chai and Vitest name theirs alike. Jest's, and Vitest's from added matchers, have fields of their own. */
function isFailedAssertion(error: unknown): boolean {
  const fields = Object(error);
  return fields.name === "AssertionError" || "matcherResult" in fields || "expected" in fields;
}

/** The kind of an error without its message, which may quote a key, an address or a prompt. */
export function errorKind(error: unknown): string {
  const { name, status, code } = Object(error);
  return (
    [name ?? "Error", status ?? code].filter((part) => /^\w{1,40}$/.test(part ?? "")).join(" ") || "Error"
  );
}
