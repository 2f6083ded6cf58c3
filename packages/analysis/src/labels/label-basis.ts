import type { PooledAnswer } from "./answer-pool.ts";
import { blindId, type Label } from "./label.ts";
import { type Rereading, rereadings } from "./rereadings.ts";
import { labellersOf } from "./settle-labels.ts";

/** Whose labels, of whose answers, a licence or an audit rests on. */
export interface LabelBasis {
  labellers: string[];
  rereadings: Rereading[];
  /** The models whose answers were labelled. A grader may err differently on another's. */
  answered_by: string[];
  simulated: boolean;
  imported: boolean;
}

export function labelBasis(answers: readonly PooledAnswer[], labels: readonly Label[]): LabelBasis {
  const ids = new Set(answers.map(({ id }) => id));
  const used = labels.filter((label) => ids.has(blindId(label)));
  return {
    labellers: labellersOf(used),
    rereadings: rereadings(used),
    answered_by: [...new Set(answers.map(({ arm }) => arm.settings?.model ?? arm.id))].sort(),
    simulated: answers.some(({ run }) => run.simulated),
    imported: answers.some(({ run }) => run.origin === "import"),
  };
}
