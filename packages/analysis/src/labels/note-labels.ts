import type { Writer } from "@drift/records/writer";
import { LABEL, type Label, type LabelKind, readingKey } from "./label.ts";
import { standingLabels } from "./settle-labels.ts";

/** Records the labels that are new or differ from those on record, so that a file can be read twice. */
export function noteLabels(
  writer: Writer,
  kind: LabelKind,
  labels: readonly Label[],
): { added: number; corrected: number } {
  const known = new Map(
    standingLabels(writer.records, kind).map((label) => [readingKey(label), label.value]),
  );
  const fresh = labels.filter((label) => known.get(readingKey(label)) !== label.value);
  for (const label of fresh) writer.note(LABEL, label);
  const corrected = fresh.filter((label) => known.has(readingKey(label))).length;
  return { added: fresh.length - corrected, corrected };
}
