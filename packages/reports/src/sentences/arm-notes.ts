import type { ArmSummary } from "@drift/analysis/run-summary";
import type { Incident } from "@drift/analysis/verdict/judgement";
import { inWords } from "../format-list.ts";
import { count, counted, rate } from "../format-number.ts";
import { day } from "../format-time.ts";
import { CAUSE_WORDS } from "./failure-words.ts";
import { movement } from "./finding-sentences.ts";

/** All that is worth saying of an arm beside its verdict. */
export function armNotes(arm: ArmSummary): string[] {
  return notesOfArms([arm]);
}

/** The same for a panel, in which a hard item is often cut off for every arm. */
export function notesOfArms(arms: readonly ArmSummary[]): string[] {
  const cut = arms.filter(({ cut_off }) => cut_off > 0);
  if (cut.length < 2) return arms.flatMap((arm) => ownNotes(arm, cutOffSentence(arm)));
  const each = cut.map(
    ({ id, cut_off, calls, failed }) => `${count(cut_off)} of ${count(calls - failed)} for ${id}`,
  );
  const hint = cut.every(({ max_tokens }) => max_tokens === null)
    ? "Raise the token cap where they are made."
    : "Raising an arm's max_tokens mends that, and starts a new baseline.";
  const together = `Some answers were cut off at the token cap, and not graded: ${inWords(each)}. ${hint}`;
  return [...arms.flatMap((arm) => ownNotes(arm, null)), together];
}

function ownNotes(arm: ArmSummary, cutOff: string | null): string[] {
  return [
    earlierSentence(arm),
    ...arm.incidents.map((incident) => incidentSentence(arm.id, incident)),
    failuresSentence(arm),
    cutOff,
    heldOutSentence(arm),
    gradersSentence(arm),
    arm.request_moved && arm.verdict === "steady"
      ? `The request sent to ${arm.id} changed though its settings did not, as after an upgrade. No effect on its answers was found.`
      : null,
  ].filter((note) => note !== null);
}

export function incidentSentence(arm: string, { at, sitting, signals, accuracy }: Incident): string {
  const what =
    signals.includes("accuracy") && accuracy
      ? `its share of right answers ${movement(accuracy)}`
      : signals.includes("answers")
        ? "it gave unusual answers"
        : "the vendor seemed to serve another model";
  const when = at ? `on ${day(at)} (sitting ${sitting})` : `in sitting ${sitting}`;
  return `${arm} had an incident ${when}: ${what}. The other sittings agree with each other, so it is not counted as a change.`;
}

function earlierSentence({ id, earlier }: ArmSummary): string | null {
  if (earlier === null) return null;
  return earlier.outcome === "confirmed"
    ? `The difference that ${id} showed in run ${earlier.run} has lasted, and is now confirmed.`
    : `The difference that ${id} showed in run ${earlier.run} did not last, and is withdrawn.`;
}

function failuresSentence({ id, failed, failures, calls }: ArmSummary): string | null {
  if (failed === 0) return null;
  const causes = failures.map(
    (each) => `${failures.length > 1 ? `${count(each.calls)} ` : ""}because ${CAUSE_WORDS[each.cause]}`,
  );
  return `${id}: ${count(failed)} of ${counted(calls, "call")} failed, ${inWords(causes)}. A failed call is never counted as a wrong answer.`;
}

function cutOffSentence({ id, cut_off, calls, failed, max_tokens }: ArmSummary): string | null {
  if (cut_off === 0) return null;
  const hint =
    max_tokens === null
      ? "Raise the token cap where they are made."
      : `Raise its max_tokens from ${count(max_tokens)}, which starts a new baseline.`;
  const were = cut_off === 1 ? "was" : "were";
  return `${id}: ${count(cut_off)} of ${counted(calls - failed, "answer")} ${were} cut off at the token cap, and not graded. ${hint}`;
}

function heldOutSentence({ id, held_out, accuracy }: ArmSummary): string | null {
  if (!held_out?.suspect) return null;
  return `${id} gets ${rate(accuracy)} of the public items right but only ${rate(held_out.accuracy)} of the held-out ones, so it may have seen the public items.`;
}

function gradersSentence({ id, graders }: ArmSummary): string | null {
  const name = (grader: string) => grader.split("@")[0];
  const mixed = graders.filter((each) =>
    graders.some((other) => other !== each && name(other) === name(each)),
  );
  return mixed.length === 0
    ? null
    : `${id} holds grades from more than one version of a grader (${inWords(mixed)}), because encrypted answers keep theirs. \`drift regrade\` with the key renews them.`;
}
