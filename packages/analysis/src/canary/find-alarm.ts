import { findShift, type Shift } from "./find-shift.ts";
import { fingerprintDeparture } from "./fingerprint-departure.ts";
import type { Alarm, MovedPrompt } from "./judged-day.ts";
import { CANARY_LEVELS } from "./levels.ts";
import { type PromptSeries, type Split, totalOn } from "./prompt-series.ts";
import type { Reading } from "./read-day.ts";
import type { Stretch } from "./stretch.ts";

/** Whether the last days of a stretch show a change. `unfamiliar` are the prompts that made its last day odd. */
export function findAlarm(stretch: Stretch, unfamiliar: PromptSeries[] | null): Alarm | null {
  const { days, series } = stretch;
  const readings = (places: number[]): Reading[] => places.flatMap((place) => days[place] ?? []);
  const lastTwo = stretch.split(2);
  const departure = fingerprintDeparture(readings(lastTwo.before), readings(lastTwo.after));
  const splits = Array.from({ length: CANARY_LEVELS.longestWindow - 1 }, (_, extra) =>
    stretch.split(2 + extra),
  ).filter(({ before }) => before.length >= stretch.fewestBaselineDays);
  const shift = findShift(series, splits) ?? unsettled(stretch, unfamiliar);
  if (shift === null && departure === null) return null;
  const split = shift && !departure ? shift.split : lastTwo;
  const dayNames = (places: number[]) => readings(places).map(({ day }) => day);
  return {
    rule: shift?.rule ?? null,
    before: dayNames(split.before.slice(-CANARY_LEVELS.fewestBaselineDays)),
    after: dayNames(split.after),
    moved: (shift?.prompts ?? []).flatMap((each) => movedPrompt(each, split)).sort((a, b) => b.rise - a.rise),
    servedModel: departure?.servedModel ?? null,
    inputTokens: departure?.inputTokens ?? null,
  };
}

/** A model that is odd every day in a new way has changed too, and would otherwise be an incident for ever. */
function unsettled(stretch: Stretch, prompts: PromptSeries[] | null): Shift | null {
  const split = stretch.split(CANARY_LEVELS.unsettledDays);
  const earlier = split.after.slice(0, -1);
  const allOdd = split.before.length > 0 && earlier.every((place) => stretch.isOdd(place));
  return prompts && allOdd ? { rule: "unsettled", split, prompts } : null;
}

function movedPrompt({ key, answered, shares }: PromptSeries, split: Split): MovedPrompt[] {
  const rate = (share: number[], places: number[]) => totalOn(share, places) / totalOn(answered, places);
  const answers = [...shares].map(([answer, share]) => {
    const [before, after] = [rate(share, split.before), rate(share, split.after)];
    return { answer, before, after, rise: after - before };
  });
  const usual = answers.reduce((best, each) => (each.before > best.before ? each : best));
  const { answer } = answers.reduce((best, each) => (each.rise > best.rise ? each : best));
  const rise = answers.reduce((sum, each) => sum + Math.max(0, each.rise), 0);
  return rise > 0 ? [{ key, answer, rise, before: usual.before, after: usual.after }] : [];
}
