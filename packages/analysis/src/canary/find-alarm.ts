import { findShift, type Shift } from "./find-shift.ts";
import { type Departure, fingerprintDeparture } from "./fingerprint-departure.ts";
import type { Alarm, MovedPrompt } from "./judged-day.ts";
import { CANARY_LEVELS } from "./levels.ts";
import { type PromptSeries, type Split, totalOn } from "./prompt-series.ts";
import type { Stretch } from "./stretch.ts";

/** What makes a day odd: the prompts with unfamiliar answers, if they are too many, and its fingerprint. */
export interface Oddity {
  prompts: PromptSeries[] | null;
  departure: Departure | null;
}

/** Whether the last days of a stretch show a change. */
export function findAlarm(stretch: Stretch, today: Oddity): Alarm | null {
  const lastTwo = stretch.split(2);
  const splits = Array.from({ length: CANARY_LEVELS.longestWindow - 1 }, (_, extra) =>
    stretch.split(2 + extra),
  );
  const shift = findShift(
    stretch.series,
    splits.filter(({ before }) => before.length >= stretch.fewestBaselineDays),
  );
  const departure = fingerprintDeparture(stretch.readings(lastTwo.before), stretch.readings(lastTwo.after));
  if (departure) return toAlarm(stretch, lastTwo, shift, departure);
  return shift ? toAlarm(stretch, shift.split, shift, null) : unsettled(stretch, today);
}

/** A model that is odd every day in a new way has changed too, and would otherwise be an incident for ever. */
function unsettled(stretch: Stretch, { prompts, departure }: Oddity): Alarm | null {
  const split = stretch.split(CANARY_LEVELS.unsettledDays);
  const wereOdd = split.after.slice(0, -1).every((place) => stretch.isOdd(place));
  if (split.before.length === 0 || !wereOdd || !(prompts || departure)) return null;
  return toAlarm(stretch, split, prompts && { rule: "unsettled", split, prompts }, departure);
}

function toAlarm(stretch: Stretch, split: Split, shift: Shift | null, departure: Departure | null): Alarm {
  const dayNames = (places: number[]) => stretch.readings(places).map(({ day }) => day);
  return {
    rule: shift?.rule ?? null,
    before: dayNames(split.before.slice(-CANARY_LEVELS.fewestBaselineDays)),
    after: dayNames(split.after),
    moved: (shift?.prompts ?? []).flatMap((each) => movedPrompt(each, split)).sort((a, b) => b.rise - a.rise),
    servedModel: departure?.servedModel ?? null,
    inputTokens: departure?.inputTokens ?? null,
  };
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
