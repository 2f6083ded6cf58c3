import { fisherExact } from "@drift/stats/fisher-exact";
import { LEAST_COVERAGE } from "../verdict/coverage.ts";
import type { Doubt, Side } from "./comparison.ts";
import type { Source } from "./source.ts";

/** Stricter than the usual level, or one comparison in twenty with a few lost calls would be thrown away. */
const UNEVEN_LEVEL = 0.01;

/** What keeps one side's answers from being judged at all. */
export function sideDoubts({ answers, marked }: Source, { arm, graded, calls }: Side): Doubt[] {
  if (marked !== undefined) return [{ kind: "marked", arm, reason: marked }];
  if (!answers.finished) return [{ kind: "unfinished", arm }];
  return graded === 0 || graded < LEAST_COVERAGE * calls ? [{ kind: "ungraded", arm, graded, calls }] : [];
}

export function coverageDoubts(compared: number, expected: number): Doubt[] {
  return compared === 0 || compared < LEAST_COVERAGE * expected
    ? [{ kind: "few_items", compared, expected }]
    : [];
}

/** The answers that one side lost may be just the ones that it would have got wrong. */
export function unevenLosses(a: Side, b: Side): Doubt[] {
  const p = fisherExact(a.calls - a.graded, a.graded, b.calls - b.graded, b.graded);
  return p < UNEVEN_LEVEL ? [{ kind: "uneven_losses", p }] : [];
}
