import type { Answer, AnswerKey } from "./grading.ts";

/** What a scorer made of an answer. */
export interface Reading {
  score: number | null;
  extracted: string | null;
}

export interface Scorer {
  /** What is wrong with the key and how to fix it, or null. */
  check(key: AnswerKey): string | null;
  /** Reads an answer whose text is not blank and holds no thinking. */
  read(key: AnswerKey, answer: Answer & { refused: boolean }): Reading;
}

export const NOTHING_EXTRACTED: Reading = { score: 0, extracted: null };

export function compared(extracted: string | null, expected: string | null): Reading {
  return extracted === null ? NOTHING_EXTRACTED : { score: extracted === expected ? 1 : 0, extracted };
}

/** The share of several checks that held, and which: `101` is the first and the third. */
export function checklist(held: readonly boolean[]): Reading {
  if (held.length === 0) return NOTHING_EXTRACTED;
  return { score: held.filter(Boolean).length / held.length, extracted: held.map(Number).join("") };
}
