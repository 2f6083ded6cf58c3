import { itemOutcomes } from "@drift/analysis/verdict/item-outcomes";
import { mean } from "@drift/stats/mean";
import { seededRandom } from "@drift/stats/seeded-random";
import { expect, test } from "vitest";
import { SIZE_CASES, TARGETS, WORLDS } from "./cases.ts";
import { falseAlarms, otherPanel, scheduledPanel } from "./false-alarms.ts";
import { printedDetectable, smallestFound, timesFound } from "./power.ts";
import { sizes } from "./sizes.ts";
import { ITEMS, simulatedArm } from "./world.ts";

/** The mean, over items and arms, of something about an item's five repeats. */
function meanOf(read, world, plan) {
  const random = seededRandom(1);
  return mean(
    Array.from({ length: 100 }, () => mean(itemOutcomes(simulatedArm(world, random)(plan)).map(read))),
  );
}

test.each([0.012, 0.045, 0.4])("a world has the floor that it names: %f", (floor) => {
  const measured = meanOf(({ right, graded }) => Number(right % graded > 0), { floor });
  // Whole items waver, so a low floor is met only roughly.
  expect(Math.abs(measured / floor - 1)).toBeLessThan(0.1);
});

test.each([
  ["lost", 8 / ITEMS],
  ["routed", 8 / ITEMS],
  ["swapped", 0],
  ["reworded", 0],
])("a change costs the accuracy that it names: %s", (kind, drop) => {
  const accuracy = (shift) => meanOf(({ right, graded }) => right / graded, { floor: 0 }, { shift });
  expect(accuracy() - accuracy({ kind, size: 8 / ITEMS })).toBeCloseTo(drop, 3);
});

test.each(TARGETS)("$shift.size $shift.kind is found at a floor of $world.floor", ({ shift, ...setting }) => {
  // Too few trials to show four in five, which is the full study's job.
  expect(timesFound(setting, shift, 30, seededRandom(2))).toBeGreaterThan(20);
});

test("bad days alarm a single sitting, and hardly ever five", () => {
  const random = seededRandom(3);
  const worlds = WORLDS.filter(({ days }) => days);
  const alarms = worlds.flatMap((world) => [...falseAlarms(scheduledPanel, world, 10, random).values()]);
  expect(alarms.reduce((total, count) => total + count, 0)).toBeLessThan(5);
  expect(falseAlarms(otherPanel, worlds[0], 5, random).get("oneSitting")).toBeGreaterThan(2);
});

test("the printed detectable drop is within a quarter of the one that is found", () => {
  const [setting, random] = [{ rule: "oneEarlier", world: { floor: 0.2 } }, seededRandom(4)];
  const ratio = printedDetectable(setting, 20, random) / smallestFound(setting, "lost", 60, random);
  expect(Math.abs(ratio - 1)).toBeLessThanOrEqual(0.25);
});

test("a finding's interval holds the true size about 95 times in 100, and never zero", () => {
  const random = seededRandom(5);
  const counts = SIZE_CASES.filter(({ earlier }) => earlier === 1).map((each) => sizes(each, 40, random));
  const total = (name) => counts.reduce((all, each) => all + each[name], 0);
  expect(total("found")).toBeGreaterThan(350);
  expect(total("covered") / total("found")).toBeGreaterThan(0.92);
  expect(total("covered") / total("found")).toBeLessThan(0.99);
  expect(total("withZero")).toBe(0);
});
