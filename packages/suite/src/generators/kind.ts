import type { Scoring } from "@drift/graders/grading";
import type { Json } from "@drift/input/json";
import type { Dice } from "./dice.ts";

export interface Puzzle {
  input: string;
  /** The same question in other words, with the same key. */
  reworded?: string;
  scoring: Scoring;
  expected: Json;
  /** An answer that passes, where the key is a rule and not an answer. */
  example?: string;
}

/** A family of puzzles. */
export interface Kind {
  name: string;
  /** `turn` counts the kind's items from 0, and spreads the right letters and the documents' lengths evenly. */
  make(dice: Dice, hard: boolean, turn: number): Puzzle;
}
