import type { Records } from "@drift/records/records";
import type { Change } from "./change.ts";
import { foldChanges } from "./changes/fold-changes.ts";
import { CHANGE } from "./changes/statement.ts";

/** Every recorded change, or one arm's, in the order in which they were found. Withdrawn ones are among them. */
export function listChanges(records: Records, arm?: string): Change[] {
  return foldChanges(records.entries(CHANGE, { arm })).map(({ change }) => change);
}
