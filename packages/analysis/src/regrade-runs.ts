import { graderVersion } from "@drift/graders/grader-version";
import type { Scoring } from "@drift/graders/grading";
import type { ArmRun } from "@drift/records/arm-run";
import { type Call, IMPORTED_GRADER } from "@drift/records/call";
import type { Run } from "@drift/records/run";
import { createUnsealer, type Unsealer } from "@drift/records/sealing";
import type { Writer } from "@drift/records/writer";
import { concludeRuns } from "./conclude-runs.ts";
import { gradeCall } from "./grade-call.ts";
import { type Revision, revising } from "./revision.ts";

interface Counts {
  regraded: number;
  /** Of those, how many went from right to wrong or the other way. */
  flipped: number;
  /** Outdated grades of sealed answers that no key at hand opens. */
  locked: number;
}

export interface Regrading extends Counts, Revision {
  /** The runs in which something was regraded. */
  runs: string[];
}

/** Appends a new grade for each answer whose grader has a newer version, and concludes the runs again. */
export async function regradeRuns(writer: Writer, runs: Run[], identities: string[]): Promise<Regrading> {
  const { records } = writer;
  const unseal = createUnsealer(records, identities);
  const counts: Counts = { regraded: 0, flipped: 0, locked: 0 };
  const touched: string[] = [];
  for (const { run, arms } of runs) {
    const before = counts.regraded;
    for (const arm of arms) {
      const armRun = records.armRun(run, arm.id);
      if (armRun) await regradeArm(writer, armRun, unseal, counts);
    }
    if (counts.regraded === before) continue;
    touched.push(run);
    // Each arm has a file open, and a long record has more arms than a process may have files.
    await writer.checkpoint();
  }
  const first = records.runs("monitor").find(({ run }) => touched.includes(run));
  const revision = await revising(records, async () => first && concludeRuns(writer, first.run));
  return { ...counts, runs: touched, ...revision };
}

async function regradeArm(writer: Writer, { suite, calls }: ArmRun, unseal: Unsealer, counts: Counts) {
  const items = new Map(suite.items.map((item) => [item.id, item]));
  for (const call of calls.filter(isOutdated)) {
    const stored = items.get(call.item);
    if (stored === undefined) continue;
    const [item, opened] = [await unseal(stored), await unseal(call)];
    if (item === null || opened === null) {
      counts.locked += 1;
      continue;
    }
    const grade = gradeCall(item, opened);
    if (grade === null) continue;
    writer.appendRegrade(call, grade);
    counts.regraded += 1;
    if (grade.passed !== call.grade?.passed) counts.flipped += 1;
  }
}

/** It goes by the grade, since a held-out item's scoring is sealed. An older drift leaves a newer one's grades alone. */
function isOutdated({ grade }: Call): boolean {
  if (grade === null || grade.grader === IMPORTED_GRADER) return false;
  const [scoring, version] = grade.grader.split("@");
  return Number(version) < Number(graderVersion(scoring as Scoring)?.split("@")[1]);
}
