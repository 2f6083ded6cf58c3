import type { StoredItem } from "./stored-suite.ts";

/** What must be encrypted of a call: nothing, the answer, or the answer and all that could reveal the question. */
export type Secrecy = "none" | "answer" | "all";

export function secrecy(item: Pick<StoredItem, "held_out" | "scoring" | "expected">): Secrecy {
  if (item.held_out) return "all";
  return item.scoring === "refusal" && String(item.expected).trim().toLowerCase() === "refuse"
    ? "answer"
    : "none";
}
