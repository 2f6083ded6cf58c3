import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { seededRandom } from "@drift/stats/seeded-random";
import { tempFolder } from "@drift/testing/temp-folder";
import { expect, test } from "vitest";
import { assertNoRegression, checkNoRegression, loadBaseline, saveBaseline } from "../library.ts";

const BEFORE = [5, 4, 5, 5, 3, 4, 5, 4, 5, 5];
const outcomes = (failures, n) => Array.from({ length: n }, (_, index) => index >= failures);

function saved(sample = BEFORE) {
  const file = join(tempFolder(), "baselines/scores.json");
  saveBaseline(file, sample, { metadata: { prompt: "v1" } });
  return file;
}

test("a drop fails, and a rise does not", () => {
  const file = saved();
  expect(() => assertNoRegression([3, 3, 4, 2, 3, 4, 3, 5], file)).toThrow(/^Missed the bar/);
  expect(assertNoRegression(Array(10).fill(5), file).superiority).toBe(0.7);
});

test("one failure in 20 after a clean 200 is chance, whatever the normal curve says", () => {
  const report = checkNoRegression(outcomes(1, 20), outcomes(0, 200));
  expect(report.p).toBeLessThan(0.001);
  expect(report).toMatchObject({ passed: true, exactP: expect.closeTo(20 / 220, 10) });
});

test.each([
  [0.005, 20, 200],
  [0.3, 30, 30],
])("an unchanged system that fails %f of the time is flagged at most at alpha", (rate, m, n) => {
  const random = seededRandom(7);
  const draw = (length) => Array.from({ length }, () => random() >= rate);
  const alarms = Array.from({ length: 1000 }).filter(() => !checkNoRegression(draw(m), draw(n)).passed);
  expect(alarms.length).toBeLessThanOrEqual(50);
});

test("samples too small to show any drop do not pass", () => {
  expect(checkNoRegression([1, 1], [5, 5])).toMatchObject({ verdict: "too_few", needed: 4 });
});

test("a baseline survives a formatter and Windows, but not an edit", () => {
  const file = saved();
  const baseline = loadBaseline(file);
  const reordered = Object.fromEntries(Object.entries(baseline).reverse());
  writeFileSync(file, `\uFEFF${JSON.stringify(reordered, null, "\t").replaceAll("\n", "\r\n")}`);
  expect(loadBaseline(file)).toEqual(baseline);
  writeFileSync(file, JSON.stringify({ ...baseline, scores: [1, 1, 1] }));
  expect(checkNoRegression(BEFORE, file).message).toMatch(/scores\.json.*was edited/);
});

test("a baseline is not replaced by accident, and a missing one does not pass", () => {
  const file = saved();
  const before = readFileSync(file, "utf8");
  expect(() => saveBaseline(file, [1, 2])).toThrow("overwrite: true");
  expect(readFileSync(file, "utf8")).toBe(before);
  expect(checkNoRegression(BEFORE, `${file}.gone`).verdict).toBe("invalid");
});

test("scores are not compared with outcomes, or with another judge's", () => {
  expect(checkNoRegression(outcomes(0, 10), saved()).message).toContain("baseline has scores");
  const by = (judge) => BEFORE.map((score) => ({ score, judge }));
  expect(checkNoRegression(by("b#2"), saved(by("a#1"))).message).toContain("scored by a#1");
});
