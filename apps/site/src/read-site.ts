import type { Change } from "@drift/analysis/change";
import { listChanges } from "@drift/analysis/list-changes";
import type { RunSummary } from "@drift/analysis/run-summary";
import { runSummaries } from "@drift/analysis/summarise-run";
import { readStatus } from "@drift/monitor/read-status";
import type { Status } from "@drift/monitor/status";
import type { Project } from "@drift/project/project";
import type { Records } from "@drift/records/records";
import { provenanceNotes } from "./provenance-notes.ts";
import { readArms, type SiteArm } from "./read-arms.ts";
import { type MayPublish, publishingRule, withholdFromChange, withholdFromRun } from "./withhold.ts";

const UNTITLED = "Model drift";

export interface SiteSources {
  records: Records;
  project: Project | null;
  now: Date;
  subscribeUrl: string | null;
}

/** All that the pages are drawn from, but for prompts and answers. It names no private item. */
export interface Site extends SiteSources {
  title: string;
  /** Oldest first, as are the changes. */
  runs: RunSummary[];
  changes: Change[];
  arms: SiteArm[];
  notes: string[];
  /** Null unless a schedule is known to be running. */
  schedule: Status | null;
  /** When the states shown stop being true of "now", if nothing more is published. */
  staleAfter: string | null;
  mayPublish: MayPublish;
}

/** Reads recorded summaries and no raw call, so ten years cost little more than one. */
export function readSite(sources: SiteSources): Site {
  const { records, project, now } = sources;
  const canaries = records.runs("canary");
  const mayPublish = publishingRule(records.runs("monitor"), canaries);
  const runs = Array.from(runSummaries(records), (run) => withholdFromRun(run, mayPublish));
  const changes = listChanges(records).map((change) => withholdFromChange(change, mayPublish));
  const status = project && readStatus(records, project, now);
  const arms = readArms({ records, runs, canaries, changes, project, status, now });
  const [staleAfter = null] = arms.flatMap((arm) => (arm.current && arm.staleAfter) || []).sort();
  return {
    ...sources,
    title: project?.title ?? UNTITLED,
    runs,
    changes,
    arms,
    notes: provenanceNotes(arms.flatMap((arm) => arm.sources)),
    schedule: status?.scheduled ? status : null,
    staleAfter,
    mayPublish,
  };
}
