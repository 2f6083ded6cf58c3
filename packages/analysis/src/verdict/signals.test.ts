import { describe, expect, test } from "vitest";
import { judged, lastOf, verdictsOf, wrong } from "./fixtures/made-runs.ts";
import { openingWords } from "./opening-words.ts";
import { FAILED, RIGHT, WRONG } from "./run-matrix.ts";

describe("accuracy", () => {
  test("the size's interval is of this suite, where three items lost for good leave little doubt", () => {
    const { low, high } = lastOf([{}, wrong(3)]).signals.accuracy.size;
    // Student's t on 8 degrees of freedom, at the least variance that days are taken to have.
    const margin = (2.306 * Math.sqrt(0.1 * (2 / 5))) / 100;
    expect(low).toBeCloseTo(-0.03 - margin, 5);
    expect(high).toBeCloseTo(-0.03 + margin, 5);
  });

  test("a lasting drop fires, with its size, its items and both p-values", () => {
    const { verdict, change, signals, compared } = lastOf([{}, wrong(4)]);
    expect(verdict).toBe("changed");
    expect(change).toMatchObject({ direction: "worse", confirmed: true, gradual: false, joins: null });
    expect(change.onset).toEqual({ run: "r2", sitting: 1, at: "2027-02-01T06:00:00.000Z" });
    expect(change.lastBefore).toMatchObject({ run: "r1", sitting: 5 });
    expect(compared).toMatchObject({ unit: "sittings", items: 100, of: 100 });
    const { size, items, p } = signals.accuracy;
    expect(size.value).toBeCloseTo(-0.04, 12);
    expect([size.low < -0.04, size.high > -0.04]).toEqual([true, true]);
    expect(items).toEqual([0, 1, 2, 3].map((item) => ({ id: `item-${item}`, before: 1, after: 0 })));
    // One deal in 252 puts an item's five wrong days last.
    expect(p.items / (2 * 252 ** -4)).toBeCloseTo(1, 9);
    expect(p.sittings).toBeLessThan(1e-6);
  });

  test("a rise is better", () => {
    expect(lastOf([wrong(4), {}]).change.direction).toBe("better");
  });

  test("both tests must agree: one item is too few, however steady", () => {
    const { verdict, signals } = lastOf([{}, wrong(1)]);
    expect(verdict).toBe("steady");
    expect(signals.accuracy.p.sittings).toBeLessThan(0.002);
    expect(signals.accuracy.p.items).toBeCloseTo(2 / 252, 12);
  });

  test("both tests must agree: days that differ widely anyway prove nothing", () => {
    const rough = (lost) => ({ grade: ({ item, sitting }) => (item < lost[sitting - 1] ? WRONG : RIGHT) });
    expect(lastOf([rough([0, 3, 6, 9, 12]), rough([6, 9, 12, 15, 18])]).verdict).toBe("steady");
  });

  test("a model that is worse on some calls only is found, though no majority moves", () => {
    const routed = { grade: ({ item, sitting }) => (item < 40 && item % 5 === sitting - 1 ? WRONG : RIGHT) };
    const { change, signals } = lastOf([{}, routed]);
    expect(change.direction).toBe("worse");
    expect(signals.accuracy.size.value).toBeCloseTo(-0.08, 12);
  });

  test("the arms share the level", () => {
    expect(verdictsOf([{}, wrong(1)], { arms: 1 })).toEqual(["baseline", "changed"]);
  });
});

describe("answers", () => {
  test("items swapped both ways are different, not worse", () => {
    const swapped = { grade: ({ item }) => (item >= 4 && item < 8 ? WRONG : RIGHT) };
    const { change, signals } = lastOf([wrong(4), swapped]);
    expect(change).toMatchObject({ signals: ["answers"], direction: "different" });
    expect(signals.accuracy.state).toBe("quiet");
    expect(signals.answers.size.value).toBeCloseTo(0.08, 12);
    expect(signals.answers.items).toHaveLength(8);
  });

  test("one wrong answer giving way to another is found", () => {
    const saying = (other) => ({ ...wrong(6), answer: ({ item }) => (item < 6 ? other : 50) });
    expect(lastOf([saying(60), saying(70)]).change.signals).toEqual(["answers"]);
  });

  test("new wording at equal accuracy fires the wording alone", () => {
    const { answers } = lastOf([
      { opening: () => 10 },
      { opening: ({ item }) => (item < 10 ? 20 : 10) },
    ]).signals;
    expect([answers.state, answers.wording.state, answers.extracted.state]).toEqual([
      "fired",
      "fired",
      "quiet",
    ]);
  });

  test("the wording's noise does not hide a swap", () => {
    const opening = ({ item, sitting }) => 10 + (((item * 7 + sitting * 3) ** 2 % 11) % 2);
    const swapped = { grade: ({ item }) => (item >= 2 && item < 4 ? WRONG : RIGHT), opening };
    const { answers } = lastOf([{ ...wrong(2), opening }, swapped]).signals;
    expect([answers.extracted.state, answers.wording.state]).toEqual(["fired", "quiet"]);
  });

  test("wording is untested where no text is known", () => {
    expect(lastOf([{}, { opening: () => 10 }]).signals.answers.wording.state).toBe("untested");
  });

  test("an opening is three words, and bounded without spaces", () => {
    expect(openingWords("\n The  answer\nis 4.")).toBe("The answer is");
    expect(openingWords("答".repeat(100))).toHaveLength(24);
  });
});

describe("fingerprint", () => {
  const serving = (id, from = 1) => ({ model: (sitting) => ({ [sitting >= from ? id : "old"]: 100 }) });

  test("a new served model is a change, though the answers are the same", () => {
    const { change, signals } = lastOf([serving("old"), serving("new", 3)]);
    expect(change).toMatchObject({ signals: ["fingerprint"], direction: "different", confirmed: true });
    expect(change.onset).toMatchObject({ run: "r2", sitting: 3 });
    expect(signals.fingerprint.servedModel).toEqual({ before: "old", after: ["new"] });
  });

  test("it is announced once", () => {
    expect(verdictsOf([serving("old"), serving("new", 3), serving("new"), serving("new")])).toEqual([
      ...["baseline", "changed", "steady", "steady"],
    ]);
  });

  test("seen in the last sitting only, it waits for the next run", () => {
    const [, found, lasted] = judged([serving("old"), serving("new", 5), serving("new")]);
    expect(found.change.confirmed).toBe(false);
    expect(lasted).toMatchObject({ verdict: "steady", earlier: { run: "r2", outcome: "confirmed" } });
    expect(lastOf([serving("old"), serving("new", 5), serving("old")])).toMatchObject({
      verdict: "steady",
      earlier: { run: "r2", outcome: "withdrawn" },
    });
  });

  test("one day of another model is an incident", () => {
    const lapse = { model: (sitting) => ({ [sitting === 2 ? "new" : "old"]: 100 }) };
    const [, run, next] = judged([serving("old"), lapse, serving("old")]);
    expect(run).toMatchObject({ verdict: "steady", incidents: [{ sitting: 2, signals: ["fingerprint"] }] });
    expect(next.verdict).toBe("steady");
  });

  test("an id that was never constant is untested", () => {
    const mixed = { model: () => ({ a: 50, b: 50 }) };
    expect(lastOf([mixed, serving("new")]).signals.fingerprint.state).toBe("untested");
    expect(lastOf([{}, {}]).signals.fingerprint.state).toBe("untested");
  });

  test("more input tokens for identical requests fire, and for other requests do not", () => {
    const sending = (request, more) => ({ request: () => request, tokens: ({ item }) => 20 + item + more });
    expect(lastOf([sending(7, 0), sending(7, 12)]).signals.fingerprint).toMatchObject({
      state: "fired",
      inputTokens: { items: 100, shift: 12 },
    });
    expect(lastOf([sending(7, 0), sending(8, 12)]).verdict).toBe("steady");
  });
});

describe("one sitting a side", () => {
  const byHand = (plan = {}) => ({ ...plan, sittings: 1, repeats: 5 });

  test("with one answer a side it is McNemar's test, and the noise is unknown at first", () => {
    const [first, second] = judged([{ sittings: 1 }, { ...wrong(6), sittings: 1 }]);
    expect(first.detectable).toBeNull();
    expect(second.signals.accuracy.p).toEqual({ items: 0.03125, sittings: null });
  });

  test("a change is unconfirmed", () => {
    const { change, compared } = lastOf([byHand(), byHand(wrong(12))]);
    expect(change).toMatchObject({ signals: ["accuracy"], direction: "worse", confirmed: false });
    expect(compared.unit).toBe("one_sitting");
  });

  test.each([
    ["confirmed", byHand(wrong(12))],
    ["withdrawn", byHand()],
    ["confirmed", wrong(12)],
    ["withdrawn", {}],
  ])("it is %s by a later run, which is no second change", (outcome, later) => {
    const [, , third, fourth] = judged([byHand(), byHand(wrong(12)), later, later]);
    expect(third).toMatchObject({ verdict: "steady", earlier: { run: "r2", outcome } });
    expect(fourth).toMatchObject({ verdict: "steady", earlier: null });
  });

  test("an outage neither confirms nor withdraws it", () => {
    const outage = byHand({ grade: () => FAILED });
    const [, , third, fourth] = judged([byHand(), byHand(wrong(12)), outage, byHand(wrong(12))]);
    expect(third).toMatchObject({ verdict: "not_judged", earlier: null });
    expect(fourth.earlier).toEqual({ run: "r2", outcome: "confirmed" });
  });

  test("the floor rule stands in for answers, given repeats and a control", () => {
    const swapped = { grade: ({ item }) => (item >= 5 && item < 10 ? WRONG : RIGHT) };
    const answers = (shape, controlChange) =>
      lastOf([shape(wrong(5)), shape(swapped)], { controlChange }).signals.answers;
    expect(answers(byHand, 0)).toMatchObject({ state: "fired", by: "floor_rule", size: { value: 0.1 } });
    expect(answers(byHand, 0.1).state).toBe("quiet");
    expect(answers(byHand, null).state).toBe("untested");
    expect(answers((plan) => ({ ...plan, sittings: 1 }), 0).state).toBe("untested");
  });

  test("the fewest items that fire the floor rule have a range without zero", () => {
    const { answers } = lastOf([byHand(), byHand(wrong(3))], { controlChange: 0 }).signals;
    expect(answers.state).toBe("fired");
    expect(answers.size.low).toBeGreaterThan(0);
  });

  test("runs of different shapes count as one sitting each", () => {
    expect(lastOf([byHand(), wrong(12)])).toMatchObject({
      compared: { unit: "one_sitting", after: [{ run: "r2", sittings: [1, 2, 3, 4, 5] }] },
      change: { confirmed: false },
    });
  });

  test("a run by hand does not cost the schedule its baseline", () => {
    expect(lastOf([{}, byHand(), wrong(3)])).toMatchObject({
      verdict: "changed",
      compared: { unit: "sittings", before: [{ run: "r1" }] },
    });
  });
});
