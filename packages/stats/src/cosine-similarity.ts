import { sum } from "./mean.ts";

/** Null for vectors of different lengths, or one with no direction. */
export function cosineSimilarity(a: readonly number[], b: readonly number[]): number | null {
  const dot = (x: readonly number[], y: readonly number[]): number =>
    sum(x.map((value, at) => value * (y[at] ?? 0)));
  const lengths = Math.sqrt(dot(a, a) * dot(b, b));
  return a.length === b.length && lengths > 0 ? Math.min(1, dot(a, b) / lengths) : null;
}
