import { bisect } from "./bisect.ts";
import type { Confusion } from "./cohens-kappa.ts";
import type { Interval } from "./interval.ts";
import { weightedSum } from "./weighted-sum.ts";
import { wilsonInterval } from "./wilson-interval.ts";

/*
 * Corrects what an imperfect judge measured (Rogan and Gladen 1978), from its errors on a random sample of labelled
 * answers. Each interval holds the true values that the data do not reject, as in Fieller's method, with the
 * variances recovered from the measured interval and the labels' Wilson intervals (Zou and Donner 2008).
 * Both functions assume that the judge errs on the measured answers as it did on the labelled ones, and give null
 * unless the labels show that it does better than chance.
 */

interface ErrorRates {
  /** The share of true positives that the judge calls positive. */
  hits: Interval;
  /** The share of true negatives that it calls positive. */
  alarms: Interval;
}

/** The true rate, from the rate that the judge gave. */
export function correctRate(judged: Interval, labels: Confusion): Interval | null {
  const rates = errorRates(labels);
  if (!rates) return null;
  const { hits, alarms } = rates;
  return invert(0, (rate) => weightedSum([rate, hits], [1 - rate, alarms], [-1, judged]));
}

/** The true difference between two rates, from the paired difference that one judge gave. */
export function correctDifference(judged: Interval, labels: Confusion): Interval | null {
  const rates = errorRates(labels);
  if (!rates) return null;
  const { hits, alarms } = rates;
  return invert(-1, (change) => weightedSum([change, hits], [-change, alarms], [-1, judged]));
}

function errorRates(labels: Confusion): ErrorRates | null {
  const hits = wilsonInterval(labels.truePositives, labels.truePositives + labels.falseNegatives);
  const alarms = wilsonInterval(labels.falsePositives, labels.falsePositives + labels.trueNegatives);
  return hits && alarms && weightedSum([1, hits], [-1, alarms]).low > 0 ? { hits, alarms } : null;
}

/** Where `excess`, what a true value would make the judge show less what it did show, is 0. From `least` to 1. */
function invert(least: number, excess: (truth: number) => Interval): Interval {
  const solve = (part: keyof Interval): number => {
    const rising = (truth: number): number => excess(truth)[part];
    if (rising(least) >= 0) return least;
    return rising(1) <= 0 ? 1 : bisect(rising, 0, least, 1);
  };
  return { value: excess(0).value === 0 ? 0 : solve("value"), low: solve("high"), high: solve("low") };
}
