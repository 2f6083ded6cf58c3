import { entryKind } from "@drift/records/entry-kind";
import type { Finding } from "../change.ts";

/** What a run, or a day of the canary, says of a change. Its later line on the same change replaces it. */
export type Statement = { id: string; arm: string; run: string; source: Finding["source"] } & Saying;

export type Saying =
  | { says: "found"; finding: Finding }
  | { says: "confirms" | "contradicts" }
  /** It takes back what it said, because it was marked or was judged again. */
  | { says: "retracts"; cause: "marked" | "recomputed"; note: string | null };

export const CHANGE = entryKind<Statement>("change");

export function speakerOf({ source, run }: Pick<Statement, "source" | "run">): string {
  return `${source} ${run}`;
}
