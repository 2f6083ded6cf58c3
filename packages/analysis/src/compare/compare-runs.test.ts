import { join } from "node:path";
import { readAnswers } from "@drift/records/import/read-answers";
import { openRecords } from "@drift/records/open-records";
import { tempFolder } from "@drift/testing/temp-folder";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findRun } from "./choose-sources.ts";
import { compareAll } from "./compare-all.ts";
import { compareRuns } from "./compare-runs.ts";

const times = (n, make) => Array.from({ length: n }, (_, i) => make(i));

/** Each side is a list of scores, or of import's rows. */
function sources(...sides) {
  const rows = sides.flatMap((side, place) =>
    side.map((each, i) => ({
      run: "r",
      arm: `arm-${place}`,
      item: `q${i}`,
      block: `g${i % 4}`,
      threshold: 1,
      ...(typeof each === "number" ? { score: each, cost_usd: 0.01 * (place + 1) } : { score: 1, ...each }),
    })),
  );
  const folder = tempFolder({ "a.jsonl": rows.map((row) => JSON.stringify(row)).join("\n") });
  return readAnswers(join(folder, "a.jsonl")).armRuns.map((answers) => ({ answers }));
}

function compare(before, after, options = {}) {
  const [a, b] = sources(before, after);
  return compareRuns(a, b, options);
}

const near = (value, digits) => expect.closeTo(value, digits);

// From Rift 1.0.0, which rounds to four places, and SciPy. In Python, with a and b as in each test:
//   from rift.comparator import *; from scipy import stats
//   compare_runs(a, b, "a", "b", "s", baseline_costs=[.01] * len(a), challenger_costs=[.02] * len(a))
//   power_analysis(a, b, target_effect=.05)
//   stats.binomtest(13, 38).pvalue; stats.ttest_rel(b, a).pvalue; stats.false_discovery_control(each block's p)
describe("agrees with Rift and SciPy", () => {
  test("on right-or-wrong scores", () => {
    const result = compare(
      times(120, (i) => Number(i % 7 > 0)),
      times(120, (i) => Number(i % 4 > 0)),
    );
    expect(result).toMatchObject({
      verdict: "no_difference",
      score: {
        test: "mcnemar_exact",
        p: near(0.07295138851623051, 12),
        relative: near(-0.1176, 4),
        effect: { kind: "cohens_h", value: near(-0.2518, 4), size: "small" },
        cohens_g: near(-0.1579, 4),
        difference: { value: near(-0.1, 12) },
      },
      baseline: { spend_usd: near(1.2, 9), usd_per_correct: near(0.011765, 6) },
      candidate: { spend_usd: near(2.4, 9), usd_per_correct: near(0.026667, 6) },
      usd_per_correct_difference: {
        value: near(0.014902, 6),
        low: near(0.012333, 3),
        high: near(0.018092, 3),
      },
    });
    expect(result.subgroups.map(({ q }) => q)).toEqual(
      [2.384185791015625e-7, 0.125, 0.125, 0.125].map((q) => near(q, 12)),
    );
    // Two bootstraps draw differently: they agree to within an item or so.
    expect(Math.abs(result.score.difference.low - -0.2)).toBeLessThan(1.5 / 120);
    expect(Math.abs(result.score.difference.high - 0)).toBeLessThan(1.5 / 120);
  });

  test("on what could be found, to within the two formulas' difference", () => {
    const { score } = compare(
      times(120, (i) => Number(i % 7 > 0)),
      times(120, (i) => Number(i % 3 > 0)),
    );
    expect(Math.abs(score.detectable - 0.1583)).toBeLessThan(0.01);
    expect(score.needed.items / 1204).toBeCloseTo(1, 2);
  });

  test("on graded scores", () => {
    const { verdict, score } = compare(
      times(60, (i) => ((i * 7) % 11) / 10),
      times(60, (i) => ((i * 5) % 9) / 10),
    );
    expect(verdict).toBe("regressed");
    expect(score).toMatchObject({
      test: "paired_t",
      p: near(0.04843961467146002, 10),
      effect: { kind: "hedges_g", value: near(-0.2568, 4), size: "small" },
      difference: { value: near(-0.1067, 4) },
    });
    expect(Math.abs(score.difference.low - -0.215)).toBeLessThan(0.015);
    expect(Math.abs(score.difference.high - -0.0117)).toBeLessThan(0.015);
  });
});

test("three items that fall alike prove nothing", () => {
  expect(compare([0.9, 0.9, 0.9], [0.4, 0.4, 0.4])).toMatchObject({
    verdict: "no_difference",
    score: { p: near(0.25, 9), detectable: null },
  });
});

test("an item's repeats count once", () => {
  const side = (score) => times(15, (i) => ({ item: `q${i % 3}`, block: "b", score }));
  expect(compare(side(1), side(0)).score).toMatchObject({ items: 3, p: near(0.25, 9) });
});

test("answers that another tool took from its cache are disclosed", () => {
  const folder = tempFolder({ "a.csv": "arm,item,passed,cached\na,q,true,true\nb,q,true,false\n" });
  const { read } = findRun(openRecords(folder), join(folder, "a.csv"));
  expect(compareRuns(read("a"), read("b")).disclosures).toEqual([
    expect.stringContaining("1 of the answers of a came from a cache"),
  ]);
});

test("a matrix corrects for the number of pairs", () => {
  const wrongOn = (n) => times(50, (i) => Number(i >= n));
  const { pairs, arms } = compareAll(sources(wrongOn(0), wrongOn(3), wrongOn(6)));
  expect(pairs[1]).toMatchObject({ score: { p: near(1 / 32, 9) }, q: near(3 / 32, 9) });
  expect(arms.map(({ rank }) => rank)).toEqual([1, 1, 1]);
});

describe("the split of a cost difference", () => {
  const use = (input, output, [a, b]) => ({
    input_tokens: input,
    output_tokens: output,
    cost_usd: (a * input + b * output) / 1e6,
  });
  const side = (tokenizer, verbosity, price) =>
    times(12, (i) => use(tokenizer * (100 + 20 * i), tokenizer * verbosity * (20 + 20 * (i % 3)), price));

  // The baseline's mean answer takes 210 tokens at US$1 a million and 40 at US$4: US$0.37 a thousand.
  test.each([
    [1.5, 1, [1, 4], [0.185, 0, 0]],
    [1, 2, [1, 4], [0, 0.16, 0]],
    [1, 1, [2, 8], [0, 0, 0.37]],
    [1.5, 2, [2, 8], [0.185, 0.24, 0.795]],
  ])("finds a tokenizer of %d, a verbosity of %d and the price %j", (tokens, words, price, parts) => {
    const split = compare(side(1, 1, [1, 4]), side(tokens, words, price)).cost_split;
    expect([split.tokenizer, split.verbosity, split.price]).toEqual(parts.map((part) => near(part, 8)));
  });

  test("is not guessed where nothing shows the baseline's prices", () => {
    const alike = (output) => times(5, () => use(100, output, [1, 4]));
    expect(compare(alike(10), alike(30)).cost_split).toBeNull();
  });

  test("sums exactly", async () => {
    const tokens = fc.integer({ min: 1, max: 40_000 });
    const price = fc.tuple(...times(2, () => fc.double({ min: 0.01, max: 600, noNaN: true })));
    const items = fc.array(fc.tuple(tokens, tokens, tokens, tokens), { minLength: 1, maxLength: 8 });
    const sums = fc.property(items, price, price, (rows, ours, theirs) => {
      const [a, b] = sources(
        rows.map(([input, output]) => use(input, output, ours)),
        rows.map(([, , input, output]) => use(input, output, theirs)),
      );
      const priced = { ...a, price: { input: ours[0], output: ours[1] } };
      const split = compareRuns(priced, b, { priceMultiplier: 0.65 }).cost_split;
      expect(split.tokenizer + split.verbosity + split.price).toBe(split.difference);
      expect(split.baseline + split.difference).toBe(split.candidate);
    });
    await fc.assert(sums, { seed: 1, numRuns: 60 });
  });
});
