import type { Comparison, Contrast } from "@drift/analysis/compare/comparison";
import { inWords } from "../format-list.ts";
import { count, counted, points, rate, shift } from "../format-number.ts";
import { signedMoney } from "./format-money.ts";
import { doubtSentence, multiplierNote, pValue, sideNotes } from "./side-notes.ts";
import { splitSentence } from "./split-sentence.ts";

const TEST_NAMES: Record<Contrast["test"], string> = {
  mcnemar_exact: "McNemar's exact test",
  sign_flip_exact: "exact sign-flip test",
  paired_t: "paired t-test",
};

const SETTING_WORDS = {
  system: "system prompt",
  template: "prompt file",
  max_tokens: "token cap",
  params: "request parameters",
};

/** As short as tells the two sides apart. */
export function sideNames({ baseline, candidate }: Comparison): [string, string] {
  if (baseline.arm !== candidate.arm) return [baseline.arm, candidate.arm];
  if (baseline.run !== candidate.run)
    return [`${baseline.arm} in ${baseline.run}`, `${candidate.arm} in ${candidate.run}`];
  return [`${baseline.arm} (baseline)`, `${candidate.arm} (candidate)`];
}

export function headline(comparison: Comparison): string {
  const [baseline, candidate] = sideNames(comparison);
  return {
    regressed: `${candidate} is worse than ${baseline}`,
    improved: `${candidate} is better than ${baseline}`,
    no_difference: `No difference found between ${baseline} and ${candidate}`,
    inconclusive: `Inconclusive: ${candidate} against ${baseline}`,
  }[comparison.verdict];
}

export function findingSentences({
  verdict,
  doubts,
  score,
  suite,
  baseline,
  alpha,
  subgroups,
}: Comparison): (string | null)[] {
  if (verdict === "inconclusive" || score === null) {
    return [
      ...doubts.map(doubtSentence),
      score && "The figures below cover only what was graded, and decide nothing.",
    ];
  }
  const { difference, items, regressed, improved, test, p } = score;
  const worse = subgroups
    .filter((each) => each.q < alpha && each.difference.value < 0)
    .map(({ name }) => name);
  const disagree = difference.low > 0 || difference.high < 0 ? p >= alpha : p < alpha;
  return [
    `On ${counted(items, "item")}${baseline.imported ? "" : ` of ${suite}`}, the difference in points is ${shift(difference)}:`,
    `${count(regressed)} got worse and ${count(improved)} better (${TEST_NAMES[test]}, ${pValue(p)}).`,
    score.baseline.value + score.candidate.value === 0
      ? "Neither side scored on any item, so check that the scoring suits the answers."
      : null,
    disagree ? `The 95% interval is approximate: the test, at ${alpha}, decides.` : null,
    worse.length > 0
      ? `${verdict === "regressed" ? "It" : "Even so, the candidate"} is shown to be worse in ${inWords(worse, 4)}.`
      : null,
    ...(verdict === "no_difference" ? powerSentences(score) : []),
  ];
}

/** A difference that was `found` is left out of the noise for the first sentence, but not wholly for the second. */
export function powerSentences({ detectable, needed }: Contrast, found = false): string[] {
  return [
    detectable === null
      ? "These items are too few to find a difference of any size reliably."
      : `A difference of ${points(detectable)} would be found four times in five.`,
    `${found ? "Between sides that disagree as much as these, finding" : "Finding"} ${points(needed.effect)} takes about ${counted(needed.items, "item")}.`,
  ];
}

export function effectSentence({ effect, cohens_g }: Contrast): string | null {
  if (effect === null) return null;
  const figure = (value: number) => (Math.round(value * 100) / 100).toFixed(2).replace("-", "−");
  const paired = cohens_g === null ? "" : `; Cohen's g ${figure(cohens_g)}`;
  return `The effect is ${effect.size} (${effect.kind === "cohens_h" ? "Cohen's h" : "Hedges' g"} ${figure(effect.value)}${paired}).`;
}

export function costSentences({
  usd_per_correct_difference: each,
  cost_split: split,
}: Comparison): (string | null)[] {
  return [
    each &&
      `A correct answer's cost differs by ${signedMoney(each.value)} (${signedMoney(each.low)} to ${signedMoney(each.high)}).`,
    split && splitSentence(split),
  ];
}

export function comparisonNotes(comparison: Comparison): (string | null)[] {
  const { baseline, candidate, unpaired, refusals, settings_differ, disclosures } = comparison;
  const [before, after] = sideNames(comparison);
  return [
    ...sideNotes(baseline, before),
    ...sideNotes(candidate, after),
    unpaired.baseline + unpaired.candidate > 0
      ? `Left out, since the other side lacks them or asks them differently: ${counted(unpaired.baseline, "item")} of the baseline and ${count(unpaired.candidate)} of the candidate.`
      : null,
    refusals &&
      `The baseline declined ${rate(refusals.baseline)} of requests and the candidate ${rate(refusals.candidate)} (${pValue(refusals.p)}).`,
    settings_differ.length > 0
      ? `The sides differ in their ${inWords(settings_differ.map((name) => SETTING_WORDS[name]))}.`
      : null,
    Math.max(baseline.repeats, candidate.repeats) > 1
      ? "An item's repeats are averaged, and it counts once."
      : null,
    ...disclosures,
    multiplierNote(comparison.price_multiplier),
  ];
}
