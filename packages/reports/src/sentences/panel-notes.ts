import type { ArmSummary, RunSummary } from "@drift/analysis/run-summary";
import { SIGNALS } from "@drift/analysis/verdict/judgement";
import { count, counted } from "../format-number.ts";
import { named } from "./run-sentences.ts";

const UNTESTED = {
  accuracy: "A change of accuracy",
  answers: "Different answers at the same accuracy",
  fingerprint: "A change of the served model's id or token counts",
};

/** What holds for several arms at once, said once. */
export function panelNotes({ arms }: RunSummary): string[] {
  const which = (some: ArmSummary[]) =>
    some.length === arms.length && some.length > 2 ? "any model" : named(some);
  const untested = SIGNALS.flatMap((signal) => {
    const some = arms.filter((arm) => arm.verdict === "steady" && arm.untested.includes(signal));
    return some.length === 0 ? [] : [`${UNTESTED[signal]} could not be tested for in ${which(some)}.`];
  });
  const short = arms.filter((arm) => arm.finished && (arm.held_out?.left_out ?? 0) > 0);
  const most = Math.max(...short.map(({ held_out }) => held_out?.left_out ?? 0));
  const leftOut = `${count(most)} of the held-out items ${most === 1 ? "was" : "were"} left out for ${counted(short.length, "model")}, as happens without their key. No verdict rests on them.`;
  return short.length > 0 ? [...untested, leftOut] : untested;
}
