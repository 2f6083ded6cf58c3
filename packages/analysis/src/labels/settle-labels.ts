import type { Records } from "@drift/records/records";
import { blindId, LABEL, type Label, type LabelKind, readingKey } from "./label.ts";

/** The labels of one kind, without those that were corrected. */
export function standingLabels(records: Records, kind: LabelKind): Label[] {
  return [...new Map(records.entries(LABEL, { kind }).map((label) => [readingKey(label), label])).values()];
}

/** What most first readings say of each answer, by its id. An answer on which they tie is left out. */
export function settleLabels(labels: readonly Label[]): Map<string, boolean> {
  const leads = new Map<string, number>();
  for (const label of labels.filter(({ reading }) => reading === 1)) {
    const id = blindId(label);
    leads.set(id, (leads.get(id) ?? 0) + (label.value ? 1 : -1));
  }
  return new Map([...leads].filter(([, lead]) => lead !== 0).map(([id, lead]) => [id, lead > 0]));
}

/** Each labeller once, however they typed their name. */
export function labellersOf(labels: readonly Label[]): string[] {
  return [...new Map(labels.map(({ labeller }) => [labeller.toLowerCase(), labeller])).values()].sort();
}
