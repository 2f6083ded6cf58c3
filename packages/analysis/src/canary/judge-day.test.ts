import { expect, test } from "vitest";
import { canaryRows } from "./canary-history.ts";
import { judgeDay } from "./judge-day.ts";

const dayName = (day) => new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10);

/** `script` gives what is special about a day: `answer` for each of 24 prompts, `tokens`, or any field of a reading. */
function follow(days, script) {
  const past = [];
  for (let day = 0; day < days; day++) {
    const { answer = () => 0, tokens = 20, skip, ...fields } = script(day) || {};
    if (skip) continue;
    const prompts = Array.from({ length: 24 }, (_, key) => [key, tokens, [answer(key) ?? []].flat()]);
    const reading = {
      ...{ day: dayName(day), setup: "s", request: "r", marked: false, served_models: ["one"], asked: 24 },
      ...{ prompts: prompts.filter(([, , answers]) => answers.length > 0), ...fields },
    };
    past.push(judgeDay(past, reading));
  }
  const alarms = past.flatMap(({ day, alarm }) => (alarm ? [{ day, onset: alarm.after[0], ...alarm }] : []));
  return { alarms, states: canaryRows(past).map(({ state }) => state) };
}

const swap = (prompts, to = 1) => ({ answer: (key) => (key < prompts ? to : 0) });

test("an arm collects a baseline for 14 days", () => {
  expect(follow(15, () => null).states).toEqual([...Array(14).fill("collecting_baseline"), "steady"]);
});

test("one odd day is unusual, and an incident once it has passed, however many samples it has", () => {
  const script = (day) => day === 20 && { answer: () => Array(50).fill(1) };
  expect(follow(21, script).states.at(-1)).toBe("unusual");
  const { states, alarms } = follow(40, script);
  expect(states.slice(19, 22)).toEqual(["steady", "incident", "steady"]);
  expect(alarms).toEqual([]);
});

test("neither two unrelated odd days running nor the same odd day twice in a week is a change", () => {
  expect(follow(40, (day) => (day === 20 || day === 21) && swap(24, day)).alarms).toEqual([]);
  for (const prompts of [3, 7, 24]) {
    for (const again of [22, 23])
      expect(follow(30, (day) => (day === 20 || day === again) && swap(prompts)).alarms).toEqual([]);
  }
});

test("the same new answers to three prompts, two days running, are a change, and to two are not", () => {
  expect(follow(60, (day) => day >= 14 && swap(3)).alarms).toMatchObject([
    { day: dayName(15), onset: dayName(14), rule: "two_days" },
  ]);
  expect(follow(60, (day) => day >= 14 && swap(2)).alarms).toEqual([]);
});

test("new answers to the same seven prompts are a change on the second day, if two of them repeat", () => {
  const script = (repeating) => (day) =>
    day >= 20 && { answer: (key) => (key < repeating ? 1 : key < 7 ? day : 0) };
  expect(follow(22, script(2)).alarms).toMatchObject([{ day: dayName(21), onset: dayName(20) }]);
  expect(follow(22, script(1)).alarms).toEqual([]);
});

test("a swap to answers that were known but rare is found", () => {
  const script = (day) => ({ answer: (key) => Number(key < 7 && (day >= 40 || (key + day) % 10 === 5)) });
  expect(follow(45, script).alarms).toMatchObject([{ onset: dayName(40) }]);
});

test("prompts that never give the same answer twice raise no alarm, and hide no swap", () => {
  const script = (day) => ({ answer: (key) => (key >= 12 ? day : Number(day >= 40 && key < 4)) });
  expect(follow(45, script).alarms).toMatchObject([{ day: dayName(41), onset: dayName(40) }]);
});

test("a swap that reaches a third of the calls is found by the sequential test, once", () => {
  const script = (day) => day >= 30 && { answer: (key) => Number(key < 7 && (key + day) % 3 === 0) };
  const { alarms } = follow(90, script);
  expect(alarms).toMatchObject([{ rule: "sequential" }]);
  expect(alarms[0].day < dayName(37)).toBe(true);
});

test("more samples a day do not hide a swap that reaches a third of them", () => {
  const script = (day) => ({ answer: (key) => [0, 0, Number(day >= 20 && key < 7)] });
  expect(follow(30, script).alarms).toMatchObject([{ day: dayName(21), onset: dayName(20) }]);
});

test("a swap that is rolled out in steps is announced once", () => {
  const reaches = (key, day) => day >= 42 || (key + day) % 3 === 0;
  const script = (day) => day >= 30 && { answer: (key) => Number(key < 7 && reaches(key, day)) };
  expect(follow(90, script).alarms).toHaveLength(1);
});

test("a rollback within days is a second change", () => {
  const { alarms } = follow(60, (day) => day >= 20 && day < 25 && swap(7));
  expect(alarms.map(({ onset }) => onset)).toEqual([dayName(20), dayName(25)]);
});

test("a model that is odd in a new way every day has changed", () => {
  expect(follow(60, (day) => day >= 20 && swap(12, day)).alarms).toMatchObject([
    { day: dayName(23), onset: dayName(20), rule: "unsettled" },
  ]);
});

test("missed and failed days are passed over, and an outage is never steady or a change", () => {
  const script = (day) => {
    if (day === 18 || day === 21) return { answer: (key) => (key < 12 ? 9 : null) };
    return day === 22 ? { skip: true } : day >= 20 && swap(7);
  };
  const { alarms, states } = follow(30, script);
  expect([states[18], states[21]]).toEqual(["too_few_answers", "too_few_answers"]);
  expect(alarms).toMatchObject([{ day: dayName(23), after: [dayName(20), dayName(23)] }]);
});

test("a new served model or token count is a change on its second day, and an incident if it has none", () => {
  const renamed = { served_models: ["two"] };
  expect(follow(40, (day) => day >= 5 && renamed).alarms).toMatchObject([
    { day: dayName(6), onset: dayName(5), rule: null, servedModel: { before: "one", after: ["two"] } },
  ]);
  expect(follow(40, (day) => day >= 20 && { tokens: 26 }).alarms).toMatchObject([
    { onset: dayName(20), inputTokens: { items: 24, shift: 6 } },
  ]);
  const lapse = follow(40, (day) => day === 20 && renamed);
  expect([lapse.states[20], lapse.alarms]).toEqual(["incident", []]);
});

test("a fingerprint that never was constant raises no alarm", () => {
  const script = (day) => ({ served_models: [`build-${day}`], tokens: 20 + (day % 3) });
  const { alarms, states } = follow(40, script);
  expect(alarms).toEqual([]);
  expect(states.at(-1)).toBe("steady");
  expect(follow(60, (day) => day >= 20 && script(day)).alarms).toMatchObject([{ onset: dayName(20) }]);
});

test("an edit starts a new baseline, and so does a difference that came with a new request", () => {
  const edited = follow(40, (day) => day >= 20 && { ...swap(24), setup: "edited" });
  expect([edited.states[20], edited.alarms]).toEqual(["collecting_baseline", []]);
  const upgraded = follow(40, (day) => day >= 20 && { ...swap(24), request: "new" });
  expect([upgraded.states[21], upgraded.alarms]).toEqual(["request_changed", []]);
  expect(follow(22, (day) => day >= 20 && { request: "new" }).states.at(-1)).toBe("steady");
});
