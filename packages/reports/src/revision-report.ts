import type { Change } from "@drift/analysis/change";
import type { Mark } from "@drift/analysis/mark-run";
import type { Regrading } from "@drift/analysis/regrade-runs";
import type { Revision } from "@drift/analysis/revision";
import { type Block, list, sentence } from "./block.ts";
import { inWords } from "./format-list.ts";
import { count, counted } from "./format-number.ts";
import { findingTitle } from "./sentences/finding-sentences.ts";

export function markReport({ run, arm }: Mark, revision: Revision): Block[] {
  const what = arm === undefined ? `run ${run}` : `${arm} in run ${run}`;
  return [
    sentence(
      `Marked ${what} as bad. Its answers stay in the record, but it is not judged and is no baseline.`,
    ),
    revisionList(revision),
  ];
}

export function regradeReport({ regraded, flipped, locked, runs, ...revision }: Regrading): Block[] {
  const done = `Graded ${counted(regraded, "answer")} again in ${runs.length === 1 ? "run" : "runs"} ${inWords(runs, 5)}: ${count(flipped)} went from right to wrong or the other way.`;
  return [
    sentence(
      regraded > 0 ? done : null,
      regraded + locked === 0 ? "No grade is older than its grader, so nothing was written." : null,
      locked > 0
        ? `${counted(locked, "encrypted answer")} kept an older grade. Put the key in DRIFT_KEY or name its file in DRIFT_KEY_FILE, and run this again.`
        : null,
    ),
    revisionList(revision),
  ];
}

function revisionList({ withdrawn, found }: Revision): Block {
  const where = ({ run, id }: Change) => `(run ${run}, id ${id}).`;
  return list([
    ...withdrawn.map((change) => `Withdrawn: the change in ${change.arm} ${where(change)}`),
    ...found.map((change) => `Now found: ${findingTitle(change)} ${where(change)}`),
  ]);
}
