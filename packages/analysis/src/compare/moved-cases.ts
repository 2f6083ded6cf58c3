import { secrecy } from "@drift/records/secrecy";
import type { MovedCase } from "./comparison.ts";
import { LEAST_DIFFERENCE } from "./contrast.ts";
import type { ItemAnswers, ItemPair } from "./pair-items.ts";
import { toUnits } from "./units.ts";

/** Ends the id of the `--context-rot` variant that has no distractors. */
const PLAIN_VARIANT = "@0k";

/** The items whose score moved in one direction (−1 or 1), furthest first, each with the answers that show it best. */
export function movedCases(pairs: readonly ItemPair[], direction: -1 | 1, withText: boolean): MovedCase[] {
  const move = ({ baseline, candidate }: ItemPair) =>
    direction * ((candidate.score ?? 0) - (baseline.score ?? 0));
  // Among its distractors, a variant's question would be lost to a reader.
  const questions = new Map(
    toUnits(pairs).flatMap((unit) => {
      const plain = unit.find(({ item }) => item.id.endsWith(PLAIN_VARIANT));
      return plain ? unit.map(({ item }) => [item.id, plain.item.input] as const) : [];
    }),
  );
  return pairs
    .filter((pair) => move(pair) > LEAST_DIFFERENCE)
    .sort((a, b) => move(b) - move(a))
    .map(({ item, baseline, candidate }) => {
      const shown = withText && !item.held_out;
      const side = (answers: ItemAnswers, lean: number) => ({
        score: answers.score ?? 0,
        answer: shown && secrecy(item) === "none" ? extremeAnswer(answers, lean) : null,
      });
      const key = item.expected ?? null;
      return {
        id: item.id,
        block: item.block,
        input: shown ? (questions.get(item.id) ?? item.input ?? null) : null,
        expected: shown && key !== null ? (typeof key === "string" ? key : JSON.stringify(key)) : null,
        baseline: side(baseline, -direction),
        candidate: side(candidate, direction),
      };
    });
}

/** The best answer if `lean` is positive, or else the worst. */
function extremeAnswer({ calls }: ItemAnswers, lean: number): string | null {
  const graded = calls.filter(({ grade }) => typeof grade?.score === "number");
  return graded.sort((a, b) => lean * ((b.grade?.score ?? 0) - (a.grade?.score ?? 0)))[0]?.text ?? null;
}
