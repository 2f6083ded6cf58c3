import { findAlarm } from "./find-alarm.ts";
import { fingerprintDeparture } from "./fingerprint-departure.ts";
import { horizonOf } from "./horizon.ts";
import { type Alarm, type JudgedDay, type Verdict, wasCompared } from "./judged-day.ts";
import { CANARY_LEVELS } from "./levels.ts";
import type { Reading } from "./read-day.ts";
import { Stretch } from "./stretch.ts";
import { unfamiliarAnswers } from "./unfamiliar-answers.ts";

const MOST_EARLY_LAPSES = 1;

/** Judges an arm's day against its earlier ones, which come oldest first. */
export function judgeDay(past: readonly JudgedDay[], today: Reading): JudgedDay {
  const horizon = horizonOf(today.day);
  const compared = past
    .slice(-CANARY_LEVELS.horizonDays)
    .filter((day) => day.day >= horizon && wasCompared(day));
  const last = compared.at(-1);
  const continues = last !== undefined && isSameSetup(last, today);
  const earlier = continues ? compared.filter(({ day }) => day >= last.since) : [];
  const since = continues ? last.since : today.day;
  return {
    ...today,
    since,
    baseline: 0,
    unfamiliar: 0,
    departed: false,
    alarm: null,
    ...verdictOn(today, earlier),
  };
}

function verdictOn(today: Reading, earlier: JudgedDay[]): Partial<Verdict> & Pick<Verdict, "verdict"> {
  if (today.marked) return { verdict: "marked" };
  // An imported day lists only the prompts that it has rows for.
  const needed = Math.max(1, CANARY_LEVELS.answered * today.asked, (earlier.at(-1)?.asked ?? 0) / 2);
  if (today.prompts.length < needed) return { verdict: "too_few_answers" };

  const stretch = new Stretch(earlier, today);
  const { before } = stretch.split(1);
  const collecting = before.length < CANARY_LEVELS.fewestBaselineDays;
  const unfamiliar = unfamiliarAnswers(stretch.series, before, stretch.days.length - 1);
  const oddAnswers = unfamiliar.odd && before.length >= stretch.fewestBaselineDays;
  // A fingerprint that keeps departing from a young baseline was never constant.
  const restless =
    collecting && earlier.filter((day) => day.departed && !day.alarm).length > MOST_EARLY_LAPSES;
  const departure = restless ? null : fingerprintDeparture(stretch.readings(before), [today]);
  const departed = departure !== null;
  const counts = { baseline: before.length, unfamiliar: unfamiliar.prompts.length, departed };

  const alarm = findAlarm(stretch, { prompts: oddAnswers ? unfamiliar.prompts : null, departure });
  if (alarm) {
    const restart = { ...counts, since: alarm.after[0] ?? today.day };
    if (requestMoved(alarm, stretch.days))
      return { ...restart, since: today.day, verdict: "request_changed" };
    if (goesFurther(alarm, earlier)) return { ...restart, since: today.day, verdict: "collecting" };
    return { ...restart, verdict: "changed", alarm };
  }
  if (oddAnswers || departed) return { ...counts, verdict: "odd" };
  return { ...counts, verdict: collecting ? "collecting" : "steady" };
}

/** Imported days name no suite, so theirs counts as changed when most of the prompts are new. */
function isSameSetup(last: Reading, today: Reading): boolean {
  if (last.setup !== today.setup) return false;
  const known = new Set(last.prompts.map(([key]) => key));
  const fresh = today.prompts.filter(([key]) => !known.has(key));
  return today.setup !== null || fresh.length <= today.prompts.length / 2;
}

/** Whether our own request changed with no edit, as after an SDK upgrade, so that the model may not have. */
function requestMoved({ before, after }: Alarm, days: readonly Reading[]): boolean {
  const around = new Set([...before.slice(-2), ...after]);
  return new Set(days.flatMap(({ day, request }) => (around.has(day) && request) || [])).size > 1;
}

/** A change that is rolled out step by step brings more of the same answers, and is announced once. */
function goesFurther(alarm: Alarm, earlier: readonly JudgedDay[]): boolean {
  const recent = earlier.slice(-2 * CANARY_LEVELS.fewestBaselineDays);
  const announced = recent.findLast((day) => day.alarm !== null)?.alarm?.moved ?? [];
  const again = announced.filter(({ key, answer }) =>
    alarm.moved.some((each) => each.key === key && each.answer === answer),
  );
  const sameFingerprint = alarm.servedModel === null && alarm.inputTokens === null;
  return sameFingerprint && again.length > 0 && again.length >= announced.length / 3;
}
