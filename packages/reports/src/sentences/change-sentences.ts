import type { Change, Finding } from "@drift/analysis/change";
import { inWords } from "../format-list.ts";
import { day } from "../format-time.ts";
import { adviceSentence, findingSentences, sizeSentence } from "./finding-sentences.ts";

/** All that is known of a change: its first finding, the later evidence, and what to do or why it was withdrawn. */
export function changeSentences(change: Change): string[] {
  const measured = change.evidence.findLast(({ measure }) => measure !== null && measure !== change.measure);
  return [
    withdrawalSentence(change),
    ...findingSentences(change),
    evidenceSentence(change),
    measured ? sizeSentence(measured) : null,
    change.withdrawn ? null : adviceSentence(change),
  ].filter((sentence) => sentence !== null);
}

export function changeState({ withdrawn, confirmed }: Change): "withdrawn" | "confirmed" | "unconfirmed" {
  if (withdrawn) return "withdrawn";
  return confirmed ? "confirmed" : "unconfirmed";
}

export function withdrawalSentence({ withdrawn }: Change): string | null {
  if (withdrawn === null) return null;
  const { cause, run, note } = withdrawn;
  if (cause === "not_repeated") return `Withdrawn: in run ${run} the model answered as it did before.`;
  if (cause === "marked") return `Withdrawn: run ${run} was marked as bad ("${note}").`;
  return `Withdrawn: run ${run} no longer shows it, now that the record has been added to or regraded.`;
}

function evidenceSentence(change: Change): string {
  const confirming = change.confirmed && change.history.findLast(({ event }) => event === "confirmed");
  const again = change.evidence.map(finder);
  if (again.length > 0) return `Found by ${finder(change)}, and again by ${inWords(again, 3)}.`;
  const isOther = confirming && confirming.run !== change.run;
  return `Found by ${finder(change)}${isOther ? `, and confirmed by run ${confirming.run}` : ""}.`;
}

function finder({ source, run }: Finding): string {
  return source === "canary" ? `the canary on ${day(run)}` : `run ${run}`;
}
