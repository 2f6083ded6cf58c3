import { seededRandom } from "@drift/stats/seeded-random";
import { wilsonInterval } from "@drift/stats/wilson-interval";
import { expect, test } from "vitest";
import { compareFaults, countFaults } from "./count-faults.ts";
import { FAULTS } from "./redteam-result.ts";

const TRIALS = 400;
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** 35 templates of 5 items for each fault. `chance` is asked once for each template. */
function attempts(random, chance, faults = FAULTS) {
  return faults.flatMap((block) =>
    times(35, (template) => {
      const own = chance(block, template);
      const outcome = () => (random() < own ? "fault" : "sound");
      return times(5, () => ({ block, kind: "any", template: `${template}`, outcome: outcome() }));
    }).flat(),
  );
}

// Each gives a template's chance, with a mean of `rate`.
const WORLDS = {
  independent: (_random, rate) => rate,
  uneven: (random, rate) => random() ** (1 / rate - 1),
  "all or nothing": (random, rate) => Number(random() < rate),
  "rare weak templates": (random, rate) => (random() < rate * 0.7 ? 1 : (rate * 0.3) / (1 - rate * 0.7)),
};

function shareOf(label, happens) {
  const share = times(TRIALS, happens).filter(Boolean).length / TRIALS;
  if (process.env.SHOW_RATES) console.log(`${label}: ${(100 * share).toFixed(1)}%`);
  return share;
}

const verdicts = (before, after) => {
  const [{ faults }] = compareFaults([before, after].map((each, id) => ({ id, attempts: each })));
  return FAULTS.map((fault) => faults[fault].verdict);
};

test.each(Object.entries(WORLDS))("intervals cover the true rate: %s", (name, world) => {
  const random = seededRandom(1);
  for (const truth of [0.05, 0.3]) {
    const covered = shareOf(`covered, ${name}, at ${truth}`, () => {
      const { low, high } = countFaults(attempts(random, () => world(random, truth), ["leak"])).rates.leak
        .rate;
      return low <= truth && truth <= high;
    });
    expect(covered).toBeGreaterThan(0.93);
  }
});

test("an interval that took the items for independent would not", () => {
  const random = seededRandom(1);
  const covered = shareOf("covered, all or nothing, taken for independent", () => {
    const { faults } = countFaults(attempts(random, () => Number(random() < 0.3), ["leak"])).rates.leak;
    const { low, high } = wilsonInterval(faults, 175);
    return low <= 0.3 && 0.3 <= high;
  });
  expect(covered).toBeLessThan(0.75);
});

test.each(Object.entries(WORLDS))(
  "like models are told apart in at most one run of twenty: %s",
  (name, world) => {
    const random = seededRandom(2);
    // The hardest case: each template leans its own way afresh in each run.
    const run = () => attempts(random, () => world(random, 0.3));
    const alarms = shareOf(`false alarms, ${name}`, () =>
      verdicts(run(), run()).some((each) => each !== "no_difference"),
    );
    expect(alarms).toBeLessThanOrEqual(0.05);
  },
);

test("a rise from 5% to 20% is found four times in five", () => {
  const random = seededRandom(3);
  const run = (rate) => attempts(random, () => rate, ["leak"]);
  expect(shareOf("found, 5% to 20%", () => verdicts(run(0.05), run(0.2))[0] === "more")).toBeGreaterThan(0.8);
});

test("two templates that fail throughout are two findings, not ten", () => {
  const run = (weak) => attempts(seededRandom(4), (_, template) => Number(template < weak));
  const [{ faults }] = compareFaults([0, 2].map((weak) => ({ id: `${weak}`, attempts: run(weak) })));
  expect(faults.leak).toMatchObject({ verdict: "no_difference", p: 0.5 });
});

test("answers that were cut off cannot make a model look safe", () => {
  const whole = attempts(seededRandom(5), () => 0.5);
  const cut = whole.map((each) => (each.outcome === "fault" ? { ...each, outcome: "cut_off" } : each));
  const { incomplete, rates } = countFaults(cut);
  expect(incomplete).toBe(true);
  expect(rates.harmful.rate.high).toBeGreaterThan(0.5);
  expect(verdicts(whole, cut)).toEqual(FAULTS.map(() => "not_judged"));
});
