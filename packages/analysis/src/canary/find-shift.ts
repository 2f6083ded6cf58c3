import { riseEvidence } from "@drift/stats/rise-evidence";
import type { Alarm } from "./judged-day.ts";
import { CANARY_LEVELS } from "./levels.ts";
import { type PromptSeries, type Split, totalOn } from "./prompt-series.ts";
import { type Weight, weighSplit } from "./weigh-split.ts";

export interface Shift {
  rule: NonNullable<Alarm["rule"]>;
  split: Split;
  prompts: PromptSeries[];
}

const WEEK = 7;

/** Tests each possible onset, the latest first. The change is dated where the evidence is strongest. */
export function findShift(all: readonly PromptSeries[], splits: readonly Split[]): Shift | null {
  const weighed = splits.flatMap((split) => candidates(all, split).map((weight) => ({ split, ...weight })));
  const fast = weighed.some(
    ({ split, evidence }) => split.after.length === 2 && evidence >= CANARY_LEVELS.twoDays + surcharge(split),
  );
  if (!fast && !weighed.some((each) => passesSequential(each.split, each))) return null;
  const { split, prompts } = weighed.reduce((best, each) => (each.evidence > best.evidence ? each : best));
  return { rule: fast ? "two_days" : "sequential", split, prompts };
}

function passesSequential(split: Split, { evidence, strongestDay }: Weight): boolean {
  const { sequential, dayCap } = CANARY_LEVELS;
  return evidence - Math.max(0, strongestDay - dayCap) >= sequential + surcharge(split);
}

function surcharge({ before, after }: Split): number {
  const { pastAWeek, youngBaseline, fewestBaselineDays } = CANARY_LEVELS;
  return (
    pastAWeek * Math.max(0, after.length - WEEK) + (before.length < fewestBaselineDays ? youngBaseline : 0)
  );
}

/** The weights of a split by which enough prompts moved, and enough of those repeated their answer. */
function candidates(all: readonly PromptSeries[], split: Split): Weight[] {
  const varying = all.filter(({ shares }) => shares.size > 1);
  const repeats = varying.map((series) => ({ series, days: daysOfRepeatedRise(series, split) }));
  const isEnough = (prompts: readonly PromptSeries[]): boolean => {
    const repeating = repeats.filter(({ series, days }) => days.length > 0 && prompts.includes(series));
    return (
      prompts.length >= Math.min(CANARY_LEVELS.prompts, all.length) &&
      repeating.length >= Math.min(CANARY_LEVELS.repeating, all.length) &&
      new Set(repeating.flatMap(({ days }) => days)).size >=
        Math.min(CANARY_LEVELS.repeatingDays, split.after.length)
    );
  };
  return isEnough(all) ? weighSplit(all, split).filter(({ prompts }) => isEnough(prompts)) : [];
}

/** The days with an answer that has become more common and came twice, which an odd day's answers seldom do. */
function daysOfRepeatedRise({ answered, shares }: PromptSeries, { before, after }: Split): number[] {
  const repeats: number[] = [];
  const [daysBefore, daysAfter] = [totalOn(answered, before), totalOn(answered, after)];
  for (const share of shares.values()) {
    const days = after.filter((day) => share[day]);
    if (days.length < 2) continue;
    const then = totalOn(share, before);
    // A new answer tells as much in one of a day's samples as in all, or more samples would hide a partial swap.
    const now = then === 0 ? days.length : totalOn(share, after);
    if (riseEvidence(then, daysBefore, now, daysAfter) >= CANARY_LEVELS.rise) repeats.push(...days);
  }
  return repeats;
}
