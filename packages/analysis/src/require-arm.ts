import { InputError } from "@drift/input/input-error";
import { quote } from "@drift/input/quote";
import type { Records } from "@drift/records/records";

/** Refuses an arm that the record has never seen, so that a misspelt one does not pass for one without changes. */
export function requireArm(records: Records, arm: string): void {
  const runs = [...records.runs("monitor"), ...records.runs("canary")];
  const known = new Set(runs.flatMap(({ arms }) => arms.map(({ id }) => id)));
  if (known.has(arm)) return;
  const others = known.size > 0 ? ` It has: ${[...known].map(quote).join(", ")}.` : "";
  throw new InputError(`The record has no arm ${quote(arm)}.${others}`);
}
