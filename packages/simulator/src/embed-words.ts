import { chance } from "./chance.ts";

const DIMENSIONS = 256;

/** A unit vector of hashed words: texts are as close as the words that they share. */
export function embedWords(text: string): number[] {
  const vector = new Array<number>(DIMENSIONS).fill(0);
  for (const word of text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [""]) {
    const index = Math.floor(chance(word) * DIMENSIONS);
    vector[index] = (vector[index] ?? 0) + 1;
  }
  const length = Math.hypot(...vector);
  return vector.map((value) => value / length);
}
