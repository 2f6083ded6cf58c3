import { type CanaryRow, canaryHistory } from "@drift/analysis/canary/canary-history";
import type { Change } from "@drift/analysis/change";
import type { RunSummary } from "@drift/analysis/run-summary";
import type { Status } from "@drift/monitor/status";
import type { Project } from "@drift/project/project";
import type { Records } from "@drift/records/records";
import type { Role, Run } from "@drift/records/run";
import { type ArmNow, armNow } from "./arm-now.ts";
import type { Provenance } from "./page.ts";
import { provenanceNotes } from "./provenance-notes.ts";
import { type Cadence, evidentCadence, isMeasured, type Measured, type Slot, timeline } from "./timeline.ts";

export interface SiteArm extends ArmNow {
  id: string;
  role: Role | null;
  model: string | null;
  /** Whether it is still being watched. The others keep their pages, but have no say in the verdict. */
  current: boolean;
  slots: Slot[];
  /** Its newest run, which unlike `standing` may still be under way. */
  latest: Measured | null;
  changes: Change[];
  canary: CanaryRow[];
  /** The end date that its vendor lists for the model. */
  endsAt: string | null;
  sources: Provenance[];
  notes: string[];
}

interface History {
  records: Records;
  runs: RunSummary[];
  canaries: Run[];
  changes: Change[];
  project: Project | null;
  status: Status | null;
  now: Date;
}

/** The arms of `drift.yaml` in its order, and then any other that the record holds. */
export function readArms(history: History): SiteArm[] {
  const { project, runs, canaries } = history;
  const sources = new Map<string, Map<string, Provenance>>();
  for (const { id } of project?.arms ?? []) sources.set(id, new Map());
  for (const { arms, simulated, origin } of [...runs, ...canaries]) {
    const source = { simulated, imported: origin === "import" };
    for (const { id } of arms)
      sources.set(id, (sources.get(id) ?? new Map()).set(`${simulated} ${source.imported}`, source));
  }
  return Array.from(sources, ([id, known]) => readArm(id, [...known.values()], history));
}

function readArm(id: string, known: Provenance[], history: History): SiteArm {
  const { runs, project, status, now } = history;
  const configured = project?.arms.find((arm) => arm.id === id);
  const armStatus = status?.arms.find((arm) => arm.id === id) ?? null;
  const until = armStatus?.state === "overdue" ? now.toISOString() : null;
  const cadence: Cadence | null =
    project && configured && status?.scheduled
      ? { every: project.schedule.every, until }
      : evidentCadence(runs);
  const slots = timeline(runs, id, cadence);
  const latest = slots.findLast(isMeasured) ?? null;
  const changes = history.changes.filter(({ arm }) => arm === id);
  const sources = known.length === 0 && project?.simulated ? [{ simulated: true, imported: false }] : known;
  const isLatestImport = latest?.run.imported === true && latest.run === runs.at(-1);
  return {
    id,
    role: configured?.role ?? latest?.arm.role ?? null,
    model: latest?.arm.model ?? configured?.settings.model ?? null,
    current: configured !== undefined || !project?.arms.length || isLatestImport,
    slots,
    latest,
    changes,
    canary: canaryHistory(history.records, id),
    endsAt: armStatus?.state === "retired" ? null : (armStatus?.ends_at ?? null),
    sources,
    notes: provenanceNotes(sources),
    ...armNow({ slots, changes, status: armStatus, overdueAt: status?.overdue_at ?? null, now }),
  };
}
