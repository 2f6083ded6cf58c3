import { secrecy } from "@drift/records/secrecy";
import type { MovedCase } from "./comparison.ts";
import { LEAST_DIFFERENCE } from "./contrast.ts";
import type { ItemAnswers, ItemPair } from "./pair-items.ts";

/** The items whose score moved in one direction (−1 or 1), furthest first, each with the answers that show it best. */
export function movedCases(pairs: readonly ItemPair[], direction: -1 | 1, withText: boolean): MovedCase[] {
  const move = ({ baseline, candidate }: ItemPair) =>
    direction * ((candidate.score ?? 0) - (baseline.score ?? 0));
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
        input: shown ? (item.input ?? null) : null,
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
