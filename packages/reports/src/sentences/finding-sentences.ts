import type { Change, Finding, Moment } from "@drift/analysis/change";
import type { Interval } from "@drift/stats/interval";
import { inWords } from "../format-list.ts";
import { count, counted, percent, points, pointsRange } from "../format-number.ts";
import { day } from "../format-time.ts";

const MOST_BLOCKS = 4;

/** A change in a few words, for a heading or a subject line. @example "openai-alias got worse" */
export function findingTitle(finding: Finding & Partial<Pick<Change, "withdrawn">>): string {
  const { arm, confirmed, direction, measure, signals, served_model, withdrawn } = finding;
  if (withdrawn && withdrawn.cause !== "not_repeated") return `${arm} seemed to change`;
  if (!confirmed) {
    return `${arm} differed on that day${direction === "different" ? "" : `, for the ${direction}`}`;
  }
  if (direction !== "different") return `${arm} got ${direction}`;
  if (measure === "wording") return `${arm} words its answers differently`;
  if (signals.includes("answers")) return `${arm} gives different answers`;
  return served_model ? `${arm} is served by another model` : `${arm} is served differently`;
}

/** What moved, by how much, since when and where. */
export function findingSentences(finding: Finding): string[] {
  return [
    sizeSentence(finding),
    ...fingerprintSentences(finding),
    onsetSentence(finding),
    blocksSentence(finding),
  ].filter((sentence) => sentence !== null);
}

export function sizeSentence({ measure, size, signals, source }: Finding): string | null {
  if (measure === null || size === null) return null;
  const share = `${percent(size.value)} (likely ${percent(Math.max(0, size.low))} to ${percent(size.high)})`;
  // The canary has too few graded prompts to say anything of accuracy.
  const accuracy = source === "canary" ? "" : atEqualAccuracy(signals);
  switch (measure) {
    case "accuracy":
      return `Its share of right answers ${movement(size)}.`;
    case "answers":
      return `Beyond its usual variation, ${share} of its answers are new${accuracy}.`;
    case "wording":
      return `Beyond its usual variation, ${share} of its answers open with new words${accuracy}.`;
    case "outcomes":
      return `Of the items, ${share} went from right to wrong or the other way, more than its noise explains.`;
  }
}

function atEqualAccuracy(signals: Finding["signals"]): string {
  return signals.includes("accuracy") ? "" : ", with no change found in how many are right";
}

/** @example "fell by 3.1 points (likely 1.9 to 4.4)" */
export function movement(size: Interval): string {
  return `${size.value < 0 ? "fell" : "rose"} by ${points(size.value)} (likely ${pointsRange(size)})`;
}

function fingerprintSentences({ served_model: served, input_tokens: tokens }: Finding): string[] {
  return [
    served &&
      `The vendor now names the model ${inWords(served.after, 3)}, where it used to say ${served.before}.`,
    tokens &&
      `The same request is now counted as ${counted(Math.abs(tokens.shift), "token")} ` +
        `${tokens.shift < 0 ? "shorter" : "longer"} on ${counted(tokens.items, "item")}, ` +
        "which points to a new tokeniser or a hidden prompt.",
  ].filter((sentence) => sentence !== null);
}

export function onsetSentence({ onset, last_before: before, gradual }: Finding): string {
  const [then, now] = nameMoments(before, onset);
  return gradual
    ? `It crept in too slowly for any one run to show, at some time after ${then}.`
    : `The change came between ${then} and ${now}.`;
}

/** By their days where that tells them apart, and else by run and sitting. */
function nameMoments(first: Moment, second: Moment): [string, string] {
  if (first.at && second.at && day(first.at) !== day(second.at)) return [day(first.at), day(second.at)];
  const bySitting = first.run === second.run || (second.sitting ?? 1) > 1;
  const name = ({ run, sitting }: Moment) => `${bySitting ? `sitting ${sitting} of ` : ""}run ${run}`;
  return [name(first), name(second)];
}

function blocksSentence({ blocks, moved }: Finding): string | null {
  const shifted = blocks.flatMap(({ block, shift }) => (shift ? [`${movement(shift)} in "${block}"`] : []));
  if (shifted.length > 0) return `By block, accuracy ${inWords(shifted, MOST_BLOCKS)}.`;
  if (moved === 0) return null;
  const [only] = blocks;
  if (only === undefined) return `It shows in ${counted(moved, "item")}.`;
  if (only.moved === moved) return `It shows in ${counted(moved, "item")}, in the block "${only.block}".`;
  const places = blocks.map((each) => `${count(each.moved)} in "${each.block}"`);
  const others = blocks.length - MOST_BLOCKS;
  const shown = others > 1 ? [...places.slice(0, MOST_BLOCKS), "the rest elsewhere"] : places;
  return `It shows in ${counted(moved, "item")}: ${inWords(shown)}.`;
}

/** What to do about it. */
export function adviceSentence({ role, confirmed, direction, measure }: Finding): string {
  if (role === "control") {
    return "A control cannot change, so check its server and your own set-up before trusting the other findings.";
  }
  if (!confirmed) {
    return "One day cannot show that a change lasts: measure again on another day to confirm it.";
  }
  const pin = role === "alias" ? ", or pin a dated snapshot" : "";
  const report = role === "snapshot" ? ", and tell the vendor: a snapshot is not meant to change" : "";
  if (direction === "worse")
    return `If you rely on it for such work, test your own prompts again${pin}${report}.`;
  if (direction === "better") return `Nothing need be done, unless you rely on its exact answers${report}.`;
  if (measure === "wording") return `Check any code that reads its answers by their form${pin}${report}.`;
  return `Test your own prompts again, since it may now fail on different ones${pin}${report}.`;
}
