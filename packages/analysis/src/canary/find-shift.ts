import type { Alarm } from "./judged-day.ts";
import { CANARY_LEVELS } from "./levels.ts";
import type { PromptSeries, Split } from "./prompt-series.ts";
import { type Weight, weighSplit } from "./weigh-split.ts";

export interface Shift {
  rule: NonNullable<Alarm["rule"]>;
  split: Split;
  prompts: PromptSeries[];
}

/** Tests each possible onset, the latest first. The change is dated where the evidence is strongest. */
export function findShift(all: readonly PromptSeries[], splits: readonly Split[]): Shift | null {
  const fewest = Math.min(CANARY_LEVELS.prompts, all.length);
  const weighed = splits
    .map((split) => ({ split, ...weighSplit(all, split) }))
    .filter(({ prompts }) => prompts.length >= fewest);
  const fast = weighed.some(
    ({ split, evidence }) => split.after.length === 2 && evidence >= CANARY_LEVELS.twoDays,
  );
  if (!fast && !weighed.some((each) => passesCapped(all, each.split, each))) return null;
  const { split, prompts } = weighed.reduce((best, each) => (each.evidence > best.evidence ? each : best));
  return { rule: fast ? "two_days" : "sequential", split, prompts };
}

/** Whether the evidence is enough when no single day may add more than the cap. */
function passesCapped(all: readonly PromptSeries[], { before, after }: Split, { evidence }: Weight): boolean {
  const { sequential, dayCap } = CANARY_LEVELS;
  const without = (day: number) => weighSplit(all, { before, after: after.filter((each) => each !== day) });
  return evidence >= sequential && after.every((day) => without(day).evidence + dayCap >= sequential);
}
