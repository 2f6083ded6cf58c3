import * as fc from "fast-check";
import { expect, test } from "vitest";
import { axisTicks } from "./axis-ticks.ts";
import { drawChart } from "./draw-chart.ts";

const at = (value) => ({ value, low: value - 0.01, high: value + 0.01 });
const draw = (steps, more = {}) =>
  drawChart({ description: "d", unit: "rate", fromZero: false, steps, ...more });

test("no line crosses a missing run, or reaches one that was not judged", () => {
  const marks = [undefined, undefined, "missing", undefined, "doubtful", undefined];
  const svg = draw(marks.map((mark) => ({ label: "r", mark, point: mark === "missing" ? null : at(0.9) })));
  expect(/class="trend" d="([^"]*)"/.exec(svg)[1].replace(/[^ML]/g, "")).toBe("MLMM");
  expect(svg).toContain('class="gap"');
});

test("nothing is drawn of nothing, and labels stay text", () => {
  expect(draw([{ label: "r", point: null }])).toBeNull();
  expect(draw([{ label: "<b>", point: at(0.5) }], { description: '"><b>' })).not.toContain("<b>");
});

test("an accuracy axis is wide enough that noise does not look like a cliff", () => {
  expect(draw([{ label: "r", point: at(0.98) }])).toMatch(/>90%<.*>100%</);
});

test("a few ticks enclose any range", async () => {
  const end = fc.integer({ min: -1e6, max: 1e6 }).map((whole) => whole / 1e4);
  const encloses = fc.property(end, end, (a, b) => {
    const ticks = axisTicks(Math.min(a, b), Math.max(a, b));
    expect(ticks[0]).toBeLessThanOrEqual(Math.min(a, b));
    expect(ticks.at(-1)).toBeGreaterThanOrEqual(Math.max(a, b));
    expect(ticks.length).toBeLessThanOrEqual(6);
  });
  await fc.assert(encloses, { seed: 1 });
});
