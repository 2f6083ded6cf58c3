import { expect, test } from "vitest";
import { cohensKappa } from "./cohens-kappa.ts";
import { drawBinomial } from "./draw-binomial.ts";
import { kappaInterval } from "./kappa-interval.ts";
import { correctDifference, correctRate } from "./rogan-gladen.ts";
import { seededRandom } from "./seeded-random.ts";
import { wilsonInterval } from "./wilson-interval.ts";

const table = (truePositives, falseNegatives, falsePositives, trueNegatives) => ({
  truePositives,
  falseNegatives,
  falsePositives,
  trueNegatives,
});

test("corrects a rate and a difference, and fewer labels widen both", () => {
  const rate = { value: 0.6, low: 0.55, high: 0.65 };
  const change = { value: -0.07, low: -0.1, high: -0.04 };
  const [few, many] = [table(18, 2, 4, 16), table(900, 100, 200, 800)];
  expect(correctRate(rate, few).value).toBeCloseTo((0.6 - 0.2) / 0.7, 10);
  expect(correctDifference(change, few).value).toBeCloseTo(-0.1, 10);
  expect(correctRate(rate, few).low).toBeLessThan(correctRate(rate, many).low - 0.05);
  expect(correctDifference(change, few).low).toBeLessThan(correctDifference(change, many).low - 0.01);
});

test("a difference keeps its side of zero", () => {
  const labels = table(18, 2, 4, 16);
  expect(correctDifference({ value: -0.05, low: -0.099, high: -0.001 }, labels).high).toBeLessThan(0);
  expect(correctDifference({ value: -0.05, low: -0.101, high: 0.001 }, labels).high).toBeGreaterThan(0);
  expect(correctDifference({ value: 0, low: -0.1, high: 0.1 }, labels).value).toBe(0);
});

test("a judge no better than chance, or labels of one class, correct nothing", () => {
  for (const labels of [table(11, 9, 9, 11), table(30, 2, 0, 0)])
    expect(correctRate(wilsonInterval(5, 10), labels)).toBeNull();
});

test.each([
  [0.5, 0.9, 0.1, 60],
  [0.85, 0.95, 0.25, 100],
  [0.3, 0.75, 0.02, 200],
])("intervals cover a rate of %s, with hits %s, alarms %s and %s labels", (rate, hits, alarms, count) => {
  const random = seededRandom(1);
  const shown = (truth) => truth * hits + (1 - truth) * alarms;
  const kappa = cohensKappa(
    table(rate * hits, rate * (1 - hits), (1 - rate) * alarms, (1 - rate) * (1 - alarms)),
  );
  const covers = (interval, truth) => Number(!interval || (interval.low <= truth && truth <= interval.high));
  const covered = { rate: 0, change: 0, kappa: 0 };
  const trials = 1000;
  for (let trial = 0; trial < trials; trial++) {
    const positives = drawBinomial(count, rate, random);
    const [tp, fp] = [drawBinomial(positives, hits, random), drawBinomial(count - positives, alarms, random)];
    const labels = table(tp, positives - tp, fp, count - positives - fp);
    const [before, after] = [rate, rate - 0.2].map((truth) => drawBinomial(400, shown(truth), random) / 400);
    const reach = 1.96 * Math.sqrt((before * (1 - before) + after * (1 - after)) / 400);
    const change = { value: after - before, low: after - before - reach, high: after - before + reach };
    covered.rate += covers(correctRate(wilsonInterval(before * 400, 400), labels), rate);
    covered.change += covers(correctDifference(change, labels), -0.2);
    covered.kappa += covers(kappaInterval(labels), kappa);
  }
  for (const times of Object.values(covered)) expect(times / trials).toBeGreaterThan(0.93);
});

test("kappa's interval is statsmodels' on the smoothed table", () => {
  // statsmodels.stats.inter_rater.cohens_kappa([[193, 29], [1, 231]]): kappa_low, kappa_upp
  const { low, high } = kappaInterval(table(192, 28, 0, 230));
  expect([low, high]).toEqual([expect.closeTo(0.8219203, 6), expect.closeTo(0.9129134, 6)]);
  expect(kappaInterval(table(5, 0, 0, 5)).low).toBeLessThan(0.6);
});
