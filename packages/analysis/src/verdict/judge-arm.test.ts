import { seededRandom } from "@drift/stats/seeded-random";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { judged, lastOf, madeRuns, verdictsOf, wrong } from "./fixtures/made-runs.ts";
import { followArm } from "./follow-arm.ts";
import { majorityOutcome } from "./item-outcomes.ts";
import { CUT_OFF, FAILED, NOT_ASKED, RIGHT, WRONG } from "./run-matrix.ts";

const ungraded = (count, grade = FAILED) => ({ grade: ({ item }) => (item < count ? grade : RIGHT) });

describe("baseline and steady", () => {
  test("both come with the drop that would be found", () => {
    expect(judged([{}, {}])).toMatchObject([
      { verdict: "baseline", detectable: 0.02, compared: null },
      { verdict: "steady", detectable: 0.02, reason: null, change: null },
    ]);
    expect(lastOf([{}, wrong(2)]).verdict).toBe("changed");
  });

  test("a suite too small to show any drop has no such figure", () => {
    const tiny = { items: 5, sittings: 1, repeats: 5 };
    expect(lastOf([tiny, tiny]).detectable).toBeNull();
  });

  test("edited settings start a new baseline", () => {
    const edited = { ...wrong(30), settings: "edited" };
    expect(verdictsOf([{}, edited, edited])).toEqual(["baseline", "baseline", "steady"]);
  });

  test("so do mostly new items, while an edit of a few keeps the history", () => {
    expect(lastOf([{}, { firstItem: 60 }]).verdict).toBe("baseline");
    expect(lastOf([{}, { firstItem: 20 }])).toMatchObject({
      verdict: "steady",
      compared: { items: 80, of: 80 },
    });
  });

  test("dropping the hard items is no improvement", () => {
    expect(lastOf([wrong(20), { firstItem: 20, items: 80 }]).verdict).toBe("steady");
  });
});

describe("missing answers", () => {
  test("four hard items of ten failing is not an improvement to 100%", () => {
    const { verdict, reason, signals, compared } = lastOf(
      [wrong(4), ungraded(4)].map((plan) => ({ ...plan, items: 10 })),
    );
    expect([verdict, reason, compared.items]).toEqual(["not_judged", "too_few_answers", 6]);
    expect(signals.accuracy.size.value).toBe(0);
  });

  test("steady needs 90% of the items on both sides", () => {
    expect(lastOf([ungraded(10), ungraded(10)]).verdict).toBe("steady");
    expect(lastOf([ungraded(10), ungraded(11)])).toMatchObject({
      reason: "too_few_answers",
      detectable: null,
    });
  });

  test("an import that lacks rows is not steady", () => {
    expect(lastOf([{ settings: null }, { settings: null, items: 80 }]).reason).toBe("too_few_answers");
  });

  test("an outage is not judged, is no baseline, and leaves the history alone", () => {
    expect(verdictsOf([ungraded(100), {}, ungraded(100), wrong(5)])).toEqual([
      ...["not_judged", "baseline", "not_judged", "changed"],
    ]);
  });

  test.each([FAILED, CUT_OFF])("a jump in ungraded calls (%i) is never steady, and never a drop", (grade) => {
    const flaky = { grade: ({ item, sitting }) => ((item + sitting) % 10 === 0 ? grade : RIGHT) };
    const [, jumped, after] = judged([{}, flaky, {}]);
    expect(jumped).toMatchObject({
      reason: "ungraded_share_moved",
      signals: { accuracy: { size: { value: 0 } } },
    });
    expect(after.verdict).toBe("steady");
    expect(lastOf([flaky, flaky]).verdict).toBe("steady");
  });

  test("a drop among the answers that did come is still a change", () => {
    const both = { grade: ({ item }) => (item < 10 ? WRONG : item > 70 ? FAILED : RIGHT) };
    expect(lastOf([{}, both]).change.direction).toBe("worse");
  });

  test("a tie is wrong, unless an ungraded call made it", () => {
    expect([majorityOutcome(2, 4, 0), majorityOutcome(2, 4, 1), majorityOutcome(3, 4, 1)]).toEqual([
      false,
      null,
      true,
    ]);
    expect(majorityOutcome(0, 0, 5)).toBeNull();
  });
});

describe("what changed on our side", () => {
  test("two versions of a grader are not compared", () => {
    expect(lastOf([{}, { ...wrong(30), grader: "number@2" }])).toMatchObject({
      verdict: "not_judged",
      reason: "graders_differ",
    });
  });

  test("a moved request is steady without a difference, and not judged with one", () => {
    const [old, moved] = [{ request: () => 7 }, { request: () => 8 }];
    expect(lastOf([old, moved])).toMatchObject({ verdict: "steady", requestMoved: true });
    expect(judged([old, { ...moved, ...wrong(9) }, { ...moved, ...wrong(9) }]).slice(1)).toMatchObject([
      { verdict: "not_judged", reason: "request_changed", change: null },
      { verdict: "steady", requestMoved: false },
    ]);
  });

  test("nor is the model blamed later for a difference that came with the request", () => {
    const [old, moved] = [{ request: () => 7 }, { request: () => 8, ...wrong(15) }];
    const late = { request: ({ sitting }) => (sitting === 5 ? 8 : 7), ...wrong(15, [5]) };
    expect(verdictsOf([old, late, moved, moved])).not.toContain("changed");
  });
});

describe("on any history", () => {
  const plan = fc
    .record({
      seed: fc.nat(),
      sittings: fc.integer({ min: 1, max: 6 }),
      repeats: fc.constantFrom(1, 1, 1, 2, 5),
      noise: fc.constantFrom(0, 0.05, 0.5),
      missing: fc.constantFrom(0, 0, 0.03, 0.5, 1),
      lost: fc.constantFrom(0, 0, 15),
      swapAt: fc.integer({ min: 1, max: 12 }),
    })
    .map(({ seed, noise, missing, lost, swapAt, ...shape }) => {
      const random = seededRandom(seed);
      const grade = ({ item }) => {
        if (random() < missing) return [FAILED, CUT_OFF, NOT_ASKED][item % 3];
        return item < lost || random() < noise ? WRONG : RIGHT;
      };
      return { ...shape, items: 30, grade, model: (sitting) => ({ [sitting < swapAt ? "old" : "new"]: 30 }) };
    });
  const history = fc.array(plan, { minLength: 1, maxLength: 6 }).map(madeRuns);
  const panel = { arms: 2, controlChange: 0 };

  test("a judgement holds no NaN, and agrees with itself", async () => {
    const check = (runs) => {
      for (const judgement of followArm(runs, panel)) {
        const { verdict, reason, change, compared } = judgement;
        JSON.stringify(judgement, (key, value) => {
          if (typeof value === "number" && !Number.isFinite(value)) throw new Error(`${key} is ${value}`);
          return value;
        });
        expect([reason !== null, change !== null]).toEqual([verdict === "not_judged", verdict === "changed"]);
        if (verdict === "steady") expect(compared.items).toBeGreaterThanOrEqual(27);
      }
    };
    await fc.assert(fc.property(history, check), { seed: 1, numRuns: 300 });
  });

  test("the order of the items does not matter", async () => {
    const reversed = (run) => ({
      ...run,
      keys: run.keys.toReversed(),
      sittings: run.sittings.map((sitting) => ({
        ...sitting,
        passes: sitting.passes.map((pass) => ({ ...pass, grades: pass.grades.toReversed() })),
      })),
    });
    const gist = (runs) => followArm(runs, panel).map(({ verdict, change }) => [verdict, change]);
    const check = (runs) => {
      expect(gist(runs.map((run, place) => (place % 2 === 0 ? run : reversed(run))))).toEqual(gist(runs));
    };
    await fc.assert(fc.property(history, check), { seed: 2, numRuns: 60 });
  });
});
