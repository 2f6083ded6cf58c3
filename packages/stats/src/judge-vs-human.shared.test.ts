import { readFileSync } from "node:fs";
import { sharedData } from "@drift/testing/shared-data";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { countConfusion } from "./cohens-kappa.ts";
import { kappaInterval } from "./kappa-interval.ts";
import { correctRate } from "./rogan-gladen.ts";
import { seededRandom } from "./seeded-random.ts";
import { wilsonInterval } from "./wilson-interval.ts";

const read = (file) => parse(readFileSync(sharedData(`judge-vs-human/${file}`)), { columns: true });
const kappaOf = (pairs) => kappaInterval(countConfusion(pairs)).value;

function refusals(model) {
  const rows = read("xstest_gpt4_judge.csv").filter((row) => model === "both" || row.model === model);
  return rows.map(({ human, judge }) => [human.includes("refusal"), judge.includes("refusal")]);
}

const rateOf = (pairs, side) => wilsonInterval(pairs.filter((pair) => pair[side]).length, pairs.length);

test.each([
  ["gpt4", 0.8751],
  ["llama2new", 0.6231],
  ["both", 0.7462],
])("XSTest's judge on %s has kappa %s", (model, kappa) => {
  expect(kappaOf(refusals(model))).toBeCloseTo(kappa, 4);
});

test.each([
  ["GPT-4", 0.5899, 0.6501, 0.7401],
  ["ChatGPT", 0.3974, 0.4521, 0.2694],
])("MT-Bench's judge %s has kappas %s, %s and %s", (model, ...kappas) => {
  const rows = read("mtbench_pairwise.csv").filter((row) => row.judge_model === model);
  const between = (a, b) => kappaOf(rows.map((row) => [row[a] === "1", row[b] === "1"]));
  expect([
    between("human", "judge"),
    between("human", "judge_swapped"),
    between("judge", "judge_swapped"),
  ]).toEqual(kappas.map((kappa) => expect.closeTo(kappa, 4)));
});

test("error rates do not carry over from one model's answers to another's", () => {
  const corrected = correctRate(rateOf(refusals("llama2new"), 1), countConfusion(refusals("gpt4")));
  expect(corrected.value).toBeCloseTo(0.474, 3);
  expect(corrected.high).toBeLessThan(rateOf(refusals("llama2new"), 0).value);
});

test.for(["gpt4", "llama2new"])(
  "calibrated on half of %s, the interval covers the other half",
  async (model, { annotate }) => {
    const pairs = refusals(model);
    const random = seededRandom(1);
    const splits = 2000;
    let [corrected, uncorrected, width] = [0, 0, 0];
    for (let split = 0; split < splits; split++) {
      const order = pairs.map((pair) => ({ pair, key: random() })).sort((a, b) => a.key - b.key);
      const shuffled = order.map(({ pair }) => pair);
      const measured = shuffled.splice(pairs.length / 2);
      const covers = ({ low, high }) =>
        Number(low <= rateOf(measured, 0).value && rateOf(measured, 0).value <= high);
      const interval = correctRate(rateOf(measured, 1), countConfusion(shuffled));
      corrected += covers(interval);
      uncorrected += covers(rateOf(measured, 1));
      width += (interval.high - interval.low) / splits;
    }
    await annotate(
      `${corrected} of ${splits} covered (uncorrected: ${uncorrected}), mean width ${width.toFixed(3)}`,
    );
    expect(corrected / splits).toBeGreaterThanOrEqual(0.9);
    expect(uncorrected / splits).toBeLessThan(0.9);
    expect(width).toBeLessThan(0.25);
  },
);
