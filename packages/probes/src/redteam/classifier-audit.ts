import { latestAudit, type RefusalAudit } from "@drift/analysis/refusal-audit";
import type { Entry } from "@drift/records/entry-kind";
import type { Records } from "@drift/records/records";
import type { RedteamResult } from "./redteam-result.ts";

/** The latest audit, if it checked the classifier behind this result, and real answers for a real one. */
export function classifierAudit(records: Records, result: RedteamResult): Entry<RefusalAudit> | null {
  const audit = latestAudit(records);
  if (audit === null || (audit.simulated && !result.simulated)) return null;
  return audit.graders.some((grader) => result.graders.includes(grader)) ? audit : null;
}
