import { NOT_ASKED, RIGHT, type RunMatrix, WRONG } from "./run-matrix.ts";

export interface ItemOutcome {
  right: number;
  graded: number;
  /** Whether the item counts as right. Null if it has no outcome. */
  outcome: boolean | null;
}

/**
 * The majority of an item's graded repeats. A tie counts as wrong, unless an ungraded call could have
 * broken it: an outage must not turn into a wrong answer.
 */
export function majorityOutcome(right: number, graded: number, ungraded: number): boolean | null {
  if (graded === 0 || (2 * right === graded && ungraded > 0)) return null;
  return 2 * right > graded;
}

/** Each item's outcome, in the order of the matrix's `keys` and `ids`. */
export function itemOutcomes(matrix: RunMatrix): ItemOutcome[] {
  const passes = matrix.sittings.flatMap((sitting) => sitting.passes);
  return matrix.keys.map((_, item) => {
    let right = 0;
    let graded = 0;
    let ungraded = 0;
    for (const { grades } of passes) {
      const grade = grades[item] ?? NOT_ASKED;
      if (grade === RIGHT) right++;
      if (grade >= WRONG) graded++;
      else if (grade !== NOT_ASKED) ungraded++;
    }
    return { right, graded, outcome: majorityOutcome(right, graded, ungraded) };
  });
}
