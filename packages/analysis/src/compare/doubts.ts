import { MARK } from "@drift/records/run";
import { fisherExact } from "@drift/stats/fisher-exact";
import { LEAST_COVERAGE } from "../verdict/coverage.ts";
import type { Doubt, Side } from "./comparison.ts";
import type { Source } from "./describe-side.ts";

/** Stricter than the usual level, or one comparison in twenty with a few lost calls would be thrown away. */
const UNEVEN_LEVEL = 0.01;

/** What keeps one side's answers from being judged at all. */
export function sideDoubts({ records, answers }: Source, { run, arm, graded, calls }: Side): Doubt[] {
  const mark = records.entries(MARK, { run }).find((each) => each.arm === undefined || each.arm === arm);
  if (mark) return [{ kind: "marked", arm, reason: mark.reason }];
  if (!answers.finished) return [{ kind: "unfinished", arm }];
  return graded === 0 || graded < LEAST_COVERAGE * calls ? [{ kind: "ungraded", arm, graded, calls }] : [];
}

export function coverageDoubts(compared: number, expected: number): Doubt[] {
  return compared === 0 || compared < LEAST_COVERAGE * expected ? [{ kind: "few_items", compared, expected }] : [];
}

/** The answers that one side lost may be just the ones that it would have got wrong. */
export function unevenLosses(a: Side, b: Side): Doubt[] {
  const p = fisherExact(a.calls - a.graded, a.graded, b.calls - b.graded, b.graded);
  return p < UNEVEN_LEVEL ? [{ kind: "uneven_losses", p }] : [];
}
