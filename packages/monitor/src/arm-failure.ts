import type { Entry } from "@drift/records/entry-kind";
import type { Records } from "@drift/records/records";
import { isCanaryRun, SITTING_END, type SittingEnd } from "@drift/records/run";
import type { Stop } from "@drift/runner/task";

export interface ArmFailure {
  stopped: Stop;
  /** When it began to fail. */
  since: string;
  /** It used to answer, and its vendor now says that there is no such model. A misspelt name is not retired. */
  retired: boolean;
}

type End = Entry<SittingEnd>;

/**
 * How an arm is failing, or null if it is not. A run and the canary are followed apart, since one can fail
 * while the other works. `monitorRuns` holds the ids of the record's history.
 */
export function armFailure(
  records: Records,
  arm: string,
  monitorRuns: ReadonlySet<string>,
): ArmFailure | null {
  for (let last = 64; ; last *= 8) {
    const read = records.entries(SITTING_END, { arm, last });
    const ends = read.filter(({ stopped }) => stopped?.cause !== "interrupted");
    const sittings = ends.filter(({ run }) => monitorRuns.has(run));
    const lastMade = sittings.findLast(isClean);
    // A sitting that was made since shows that the canary's earlier failures are over.
    const days = ends.filter(({ run, at }) => isCanaryRun(run) && at >= (lastMade?.at ?? ""));
    if (lastMade === undefined && read.length === last) continue;
    const failing = new Set([...trailingFailures(sittings), ...trailingFailures(days)]);
    const failures = ends.filter((end) => failing.has(end));
    const stopped = failures.at(-1)?.stopped;
    if (!stopped || !failures[0]) return null;
    const answered = lastMade !== undefined || days.some(isClean);
    return { stopped, since: failures[0].at, retired: stopped.cause === "retired" && answered };
  }
}

function isClean({ stopped }: End): boolean {
  return stopped === null;
}

function trailingFailures(ends: End[]): End[] {
  return ends.slice(ends.findLastIndex(isClean) + 1);
}
