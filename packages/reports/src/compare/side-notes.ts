import type { Doubt, Side } from "@drift/analysis/compare/comparison";
import { inWords } from "../format-list.ts";
import { count, counted, probability } from "../format-number.ts";
import { CAUSE_WORDS } from "../sentences/failure-words.ts";
import { provenanceSentence } from "../sentences/provenance-sentence.ts";

export function provenanceOf(sides: readonly Side[]): string | null {
  return provenanceSentence({
    simulated: sides.some((side) => side.simulated),
    imported: sides.some((side) => side.imported),
  });
}

export function doubtSentence(doubt: Doubt): string {
  switch (doubt.kind) {
    case "marked":
      return `The run of ${doubt.arm} is marked as bad: ${doubt.reason}`;
    case "unfinished":
      return `${doubt.arm} was not asked every item.`;
    case "ungraded":
      return `Only ${count(doubt.graded)} of ${counted(doubt.calls, "call")} to ${doubt.arm} could be graded.`;
    case "few_items":
      return doubt.expected === 0
        ? "The two sides have no item in common."
        : `Only ${count(doubt.compared)} of ${counted(doubt.expected, "item")} were graded on both sides.`;
    case "uneven_losses":
      return `One side lost more answers than chance explains (${pValue(doubt.p)}), and they may be the hard ones.`;
  }
}

export function pValue(value: number, letter = "p"): string {
  const text = probability(value);
  return text.startsWith("<") ? `${letter} < ${text.slice(1)}` : `${letter} = ${text}`;
}

export function sideNotes(side: Side, name = side.arm): string[] {
  return [...callNotes(side, name), ...costNotes(side, name)];
}

/** What became of the calls that gave no grade, and where answers came from if not from a call. */
export function callNotes(side: Side, name: string): string[] {
  const { stopped, failed, failures, cut_off, unjudged, cached, served_models } = side;
  const [commonest] = failures;
  return [
    stopped && `${name} stopped short. ${stopped}`,
    commonest &&
      `${name}: ${counted(failed, "call")} failed${failures.length > 1 ? ", most" : ""} because ${CAUSE_WORDS[commonest.cause]}. A failed call is not a wrong answer.`,
    cut_off > 0 &&
      `${name}: ${counted(cut_off, "answer")} hit the token cap, and went ungraded. Raise --max-tokens.`,
    unjudged > 0 &&
      `${name}: the scorer gave no verdict on ${counted(unjudged, "answer")}, which neither passed nor failed.`,
    cached.calls > 0 &&
      `${name}: the cache served ${count(cached.calls)} of ${counted(side.calls, "answer")}, from ${inWords(cached.runs, 3)}. They show the model as it was then.`,
    served_models.length > 1 && `${name} was served by ${inWords(served_models)}.`,
  ].filter((note) => typeof note === "string");
}

export function costNotes(side: Side, name = side.arm): string[] {
  if (side.spend_usd !== null || side.graded === 0 || side.imported) return [];
  return [`The cost of ${name} is unknown: it has no listed price, or reports no usage. --price gives one.`];
}

export function multiplierNote(multiplier: number): string | null {
  return multiplier === 1 ? null : `Costs are the recorded ones times ${multiplier}.`;
}
