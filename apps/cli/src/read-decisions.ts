import { type Decision, GATE_DECISION } from "@drift/analysis/gate/decision";
import type { Entry } from "@drift/records/entry-kind";
import { openRecords } from "@drift/records/open-records";

export function readDecisions(): Entry<Decision>[] {
  const records = openRecords(process.cwd());
  try {
    return records.entries(GATE_DECISION);
  } finally {
    records.close();
  }
}
