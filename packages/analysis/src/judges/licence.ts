import type { JudgeId } from "@drift/graders/judge/rubric";
import { type Entry, entryKind } from "@drift/records/entry-kind";
import type { Records } from "@drift/records/records";
import type { Confusion } from "@drift/stats/cohens-kappa";
import type { Interval } from "@drift/stats/interval";
import type { LabelBasis } from "../labels/label-basis.ts";

/** One examination of a judge against people's labels, whether or not it passed. */
export interface Licence extends JudgeId, LabelBasis {
  /** The trial that holds the judge's replies. */
  run: string;
  suite: string;
  licensed: boolean;
  /** Why not, when it is not licensed. */
  reasons: string[];
  /** The judge's first verdict on each answer, with people's labels as the truth and a pass as positive. */
  confusion: Confusion;
  kappa: Interval | null;
  /** Labelled answers on which the judge's first reply held no verdict. */
  no_verdict: number;
  /** The share of answers on which the judge's five verdicts were not all the same. */
  self_disagreement: Interval | null;
  cost_usd: number | null;
}

export const LICENCE = entryKind<Licence>("licence");

/** The licence of this model with this rubric. Null if it has none, or failed its latest examination. */
export function findLicence(records: Records, { model, rubric_hash }: JudgeId): Entry<Licence> | null {
  const latest = records
    .entries(LICENCE)
    .findLast((each) => each.model === model && each.rubric_hash === rubric_hash);
  return latest?.licensed ? latest : null;
}
