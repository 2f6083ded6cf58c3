import { listChanges } from "@drift/analysis/list-changes";
import { standingConclusion } from "@drift/analysis/summary/conclusion";
import { contentHash } from "@drift/input/content-hash";
import { readStatus } from "@drift/monitor/read-status";
import type { ArmStatus } from "@drift/monitor/status";
import { readProjectIfAny } from "@drift/project/load-project";
import type { Project } from "@drift/project/project";
import { openRecords } from "@drift/records/open-records";

/** The runs that may have ended since the last look. */
const RECENT_RUNS = 12;

/** What the service needs to know of the project between jobs. */
export interface Snapshot {
  project: Project | null;
  /** Changes with the record, the settings and the day, which is when the site must be built again. */
  stamp: string;
  arms: ArmStatus[];
  /** Every arm that the site shows, those no longer measured too. */
  armIds: Set<string>;
  /** The arm of each change that is not withdrawn. */
  changed: string[];
  endedRuns: string[];
}

export function readSnapshot(folder: string, now: Date): Snapshot {
  const project = readProjectIfAny(folder);
  const records = openRecords(folder);
  try {
    const runs = records.runs("monitor");
    const hasEnded = (run: string): boolean =>
      (standingConclusion(records, run)?.summary.state ?? "unfinished") !== "unfinished";
    return {
      project,
      stamp: contentHash([records.heads(), project, now.toISOString().slice(0, 10)]),
      arms: project ? readStatus(records, project, now).arms : [],
      armIds: new Set([...(project?.arms ?? []), ...runs.flatMap(({ arms }) => arms)].map(({ id }) => id)),
      changed: listChanges(records).flatMap(({ arm, withdrawn }) => (withdrawn ? [] : [arm])),
      endedRuns: runs
        .slice(-RECENT_RUNS)
        .map(({ run }) => run)
        .filter(hasEnded),
    };
  } finally {
    records.close();
  }
}
