import type { JsonObject } from "@drift/input/json";

type Path = (string | number)[];

/** Undefined for text that is not JSON. */
export function tryJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A server may send any shape, so its replies are read by path and never cast. */
export function valueAt(json: unknown, ...path: Path): unknown {
  let value = json;
  for (const step of path) {
    if (typeof value !== "object" || value === null) return undefined;
    value = (value as Record<string | number, unknown>)[step];
  }
  return value;
}

export function textAt(json: unknown, ...path: Path): string | null {
  const value = valueAt(json, ...path);
  return typeof value === "string" ? value : null;
}

export function countAt(json: unknown, ...path: Path): number | null {
  const value = valueAt(json, ...path);
  return typeof value === "number" && Number.isSafeInteger(value) && value >= 0 ? value : null;
}

export function listAt(json: unknown, ...path: Path): unknown[] {
  const value = valueAt(json, ...path);
  return Array.isArray(value) ? value : [];
}

export function objectAt(json: unknown, ...path: Path): JsonObject | null {
  const value = valueAt(json, ...path);
  return typeof value === "object" && value !== null && !Array.isArray(value) ? (value as JsonObject) : null;
}

/** An ISO time, from a date in text or in Unix seconds. */
export function timeAt(json: unknown, ...path: Path): string | null {
  const value = valueAt(json, ...path);
  if (typeof value !== "string" && typeof value !== "number") return null;
  return new Date(typeof value === "number" ? value * 1000 : value).toJSON();
}
