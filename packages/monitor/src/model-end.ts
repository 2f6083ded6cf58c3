import type { Arm } from "@drift/project/project";
import type { Provider } from "@drift/providers/provider";
import { entryKind } from "@drift/records/entry-kind";
import type { Records } from "@drift/records/records";
import type { Writer } from "@drift/records/writer";

const MODEL_END = entryKind<{ arm: string; model: string; ends_at: string | null }>("model_end");

/** The end date that the vendor last listed for an arm's model. */
export function recordedEnd(records: Records, { id, settings }: Arm): string | null {
  const [last] = records.entries(MODEL_END, { arm: id, last: 1 });
  return last?.model === settings.model ? last.ends_at : null;
}

/** Asks the vendor whether the model has an end date, and notes the answer if it is news. */
export async function noteModelEnd(writer: Writer, arm: Arm, provider: Provider): Promise<void> {
  if (arm.settings.provider === "openai-compatible") return;
  const status = await provider.modelStatus();
  if (status.state !== "listed" || status.ends_at === recordedEnd(writer.records, arm)) return;
  // Google gives the date only in a live answer, so a sitting without one does not take it back.
  if (status.ends_at === null && arm.settings.provider === "google") return;
  writer.note(MODEL_END, { arm: arm.id, model: arm.settings.model, ends_at: status.ends_at });
}
