import type { Records } from "@drift/records/records";
import type { Change } from "./change.ts";
import { listChanges } from "./list-changes.ts";

/** What a mark or a regrade did to the list of changes. */
export interface Revision {
  withdrawn: Change[];
  /** New, or restored. */
  found: Change[];
}

/** Runs `work`, which adds to a writer's `records`, and says which changes it withdrew or found. */
export async function revising(records: Records, work: () => Promise<unknown>): Promise<Revision> {
  const stood = new Set(listChanges(records).flatMap(({ id, withdrawn }) => (withdrawn ? [] : id)));
  await work();
  const changes = listChanges(records);
  return {
    withdrawn: changes.filter(({ id, withdrawn }) => withdrawn && stood.has(id)),
    found: changes.filter(({ id, withdrawn }) => !withdrawn && !stood.has(id)),
  };
}
