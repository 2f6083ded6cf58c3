import { describe, expect, test } from "vitest";
import { judged, lastOf, verdictsOf, wrong } from "./fixtures/made-runs.ts";
import { RIGHT, WRONG } from "./run-matrix.ts";

const changesOf = (plans, panel) => judged(plans, panel).flatMap(({ change }) => change ?? []);
const from = (sitting) => [1, 2, 3, 4, 5].filter((each) => each >= sitting);

describe("the baseline", () => {
  test("pools up to three earlier runs", () => {
    expect(lastOf([{}, {}, {}, {}, {}, {}]).compared.before.map(({ run }) => run)).toEqual([
      "r3",
      "r4",
      "r5",
    ]);
  });

  test("finds less when pooled than one run can", () => {
    expect(lastOf([{}, wrong(1)]).verdict).toBe("steady");
    expect(lastOf([{}, {}, {}, wrong(1)]).verdict).toBe("changed");
  });

  test("stays small over the years", () => {
    const { memory } = lastOf(Array(30).fill({ items: 10 }));
    expect(memory.baseline.map(({ run }) => run)).toEqual(["r1", "r28", "r29", "r30"]);
    expect(JSON.parse(JSON.stringify(memory))).toEqual(memory);
  });

  test("the look back catches a slide too slow for neighbours", () => {
    // The days of a run differ by up to four items, and each run is one item worse.
    const sliding = (run) => ({
      grade: ({ item, sitting }) =>
        (item * 7 + run * 13 + sitting * 29) % 100 < run + sitting ? WRONG : RIGHT,
    });
    const [change] = changesOf(Array.from({ length: 16 }, (_, run) => sliding(run)));
    expect(change).toMatchObject({
      gradual: true,
      direction: "worse",
      lastBefore: { run: "r1", sitting: 5 },
    });
  });
});

describe("one change is announced once", () => {
  test.each([1, 2, 3, 4, 5])("beginning at sitting %i", (sitting) => {
    for (const earlier of [[{}], [{}, {}, {}]]) {
      expect(
        changesOf([...earlier, wrong(15, from(sitting)), wrong(15), wrong(15), wrong(15)]),
      ).toMatchObject([
        { onset: { run: `r${earlier.length + 1}`, sitting }, direction: "worse", confirmed: true },
      ]);
    }
  });

  test.each([2, 3, 4, 5])("beginning at sitting %i of the first run", (sitting) => {
    const changes = changesOf([wrong(15, from(sitting)), wrong(15), wrong(15), wrong(15)]);
    // One day before it is as likely to have been an odd one.
    expect(changes).toMatchObject(sitting === 2 ? [] : [{ onset: { run: "r1", sitting } }]);
  });

  test("only the sittings after the onset form the new baseline", () => {
    expect(lastOf([{}, wrong(15, from(3)), wrong(15)]).compared.before).toEqual([
      { run: "r2", sittings: [3, 4, 5] },
    ]);
  });

  test("a return is a second change", () => {
    expect(changesOf([{}, wrong(15), {}, {}]).map(({ direction }) => direction)).toEqual(["worse", "better"]);
  });

  test("evidence of the canary's change joins it", () => {
    const knownOnsets = ["2027-01-17"];
    expect(
      changesOf([{}, wrong(15), wrong(15), wrong(30)], { knownOnsets }).map(({ joins }) => joins),
    ).toEqual(["2027-01-17", null]);
  });

  test("a canary's change that the run does not show still starts a new baseline", () => {
    const [, second, third] = judged([{}, {}, {}], { knownOnsets: ["2027-01-17"] });
    expect(second.verdict).toBe("steady");
    expect(third.compared.before.map(({ run }) => run)).toEqual(["r2"]);
  });
});

describe("an incident", () => {
  test.each([1, 2, 3, 4, 5])(
    "in sitting %i is shown, is no change, and stays out of later baselines",
    (sitting) => {
      const [, run, ...later] = judged([{}, wrong(40, [sitting]), {}, {}]);
      expect(run).toMatchObject({ verdict: "steady", incidents: [{ run: "r2", sitting }] });
      expect(run.incidents[0].accuracy.value).toBeCloseTo(-0.4, 12);
      for (const { verdict, compared, incidents } of later) {
        expect([verdict, incidents]).toEqual(["steady", []]);
        expect(compared.before.find((part) => part.run === "r2").sittings).not.toContain(sitting);
      }
    },
  );

  test("is found in a first run", () => {
    expect(lastOf([wrong(40, [2])])).toMatchObject({ verdict: "baseline", incidents: [{ sitting: 2 }] });
  });

  test("does not hide a change in the other sittings", () => {
    const both = { grade: ({ item, sitting }) => (item < (sitting === 3 ? 60 : 5) ? WRONG : RIGHT) };
    const { verdict, signals, incidents } = lastOf([{}, both]);
    expect([verdict, incidents.map(({ sitting }) => sitting)]).toEqual(["changed", [3]]);
    expect(signals.accuracy.size.value).toBeCloseTo(-0.05, 12);
  });

  test("a day's trial of the new model does not hide its arrival", () => {
    expect(verdictsOf([wrong(15, [2]), wrong(15), wrong(15)])).toEqual(["baseline", "changed", "steady"]);
  });

  test.each([2, 3, 4, 5])("a rollback for sitting %i does not hide a change", (sitting) => {
    const others = from(1).filter((each) => each !== sitting);
    const [, run, next] = judged([{}, wrong(15, others), wrong(15)]);
    expect(run).toMatchObject({ verdict: "changed", change: { onset: { run: "r2", sitting: 1 } } });
    expect(next.verdict).toBe("steady");
  });

  test("two unrelated bad days running are no change", () => {
    const bad = { grade: ({ item, sitting }) => (sitting > 3 && item % 4 === sitting - 4 ? WRONG : RIGHT) };
    expect(verdictsOf([{}, bad, {}])).toEqual(["baseline", "steady", "steady"]);
  });

  test("but if such days go on, the next run dates the change to them", () => {
    const routedFrom = (first) => ({
      grade: ({ item, sitting }) => (sitting >= first && item % 5 === sitting - 1 ? WRONG : RIGHT),
    });
    expect(changesOf([{}, routedFrom(4), routedFrom(1), routedFrom(1)])).toMatchObject([
      { onset: { run: "r2", sitting: 4 } },
    ]);
  });
});
