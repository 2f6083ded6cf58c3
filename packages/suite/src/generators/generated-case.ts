import type { Scoring } from "@drift/graders/grading";
import type { Json } from "@drift/input/json";
import type { Dice } from "./dice.ts";
import type { Kind } from "./kind.ts";

/** One row of a suite file. */
export type GeneratedCase = {
  id: string;
  block: string;
  input: string;
  scoring: Scoring;
  expected: Json;
  options?: { kind: string; difficulty: "standard" | "hard"; example?: string; paraphrase_of?: string };
  held_out?: true;
  salt?: string;
};

/** A kind's odd turns are hard. */
export function drawCase(
  kind: Kind,
  dice: Dice,
  turn: number,
): Required<Pick<GeneratedCase, "input" | "scoring" | "expected" | "options">> & { reworded?: string } {
  const hard = turn % 2 === 1;
  const { example, ...puzzle } = kind.make(dice, hard, turn);
  return {
    ...puzzle,
    options: { kind: kind.name, difficulty: hard ? "hard" : "standard", ...(example && { example }) },
  };
}
