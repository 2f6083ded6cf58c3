import { heading, list, sentence } from "@drift/reports/block";
import type { Page } from "../page.ts";
import { linkedTable } from "../parts/linked-table.ts";
import { TOP } from "../paths.ts";
import { STATES } from "../states.ts";

const MEANINGS = [
  [
    STATES.steady,
    "No test found a change, and at least 90% of the items were graded on both sides. It always comes with the smallest drop that would probably have been caught.",
  ],
  [
    STATES.changed,
    "A test found a change that one odd day cannot explain. The model got worse, got better, or is only different.",
  ],
  [STATES.unconfirmed, "The model differed on one day. A later run will confirm that, or withdraw it."],
  [STATES.withdrawn, "The difference did not last, or its run was marked as bad. It stays on the record."],
  [
    STATES.waiting,
    "The model's first run on these items with these settings. There is nothing to compare it with.",
  ],
  [
    STATES.unknown,
    "There were too few answers, or the run failed or is overdue. A change cannot be ruled out.",
  ],
  [STATES.gap, "The model was not measured that time."],
] as const;

const PARTS = [
  heading("What is measured"),
  sentence(
    "Every model is asked the same frozen set of questions, called items, several times over. A program grades each answer, so no model and no person decides what is right.",
    "Every raw answer is kept. A call that fails or is cut off is counted apart, and never as a wrong answer.",
  ),
  sentence(
    "A model that has not changed still gives different answers from one call to the next. The share of items whose repeats disagree is its noise floor.",
    "A difference between two runs means something only when noise cannot explain it.",
  ),
  heading("Why a run takes several days"),
  sentence(
    "Calls made together are not independent: a bad afternoon at a vendor moves all of them at once. So a scheduled run is spread over several days, in sittings, and each sitting counts as one observation.",
    "A sitting that stands apart from the rest is shown as an incident, and is not a change. Where a run had one sitting, we say only that the model differed on that day.",
  ),
  heading("Three kinds of change"),
  list([
    "Accuracy: the share of right answers moved. Two tests must agree: an exact permutation test within each item, and Student's t across the sittings' totals.",
    "Answers: the model gives different answers, or opens them with different words, even if as many are right. The same two tests are applied to how far each sitting is from the earlier ones.",
    "Fingerprint: the vendor names another model in its replies, or counts the same request as a different number of tokens.",
  ]),
  sentence(
    "Each run is compared with up to three earlier ones, and with the oldest since the last change, which catches a slow slide.",
    "The thresholds are set so that, when no model has changed, at most one run in twenty raises any alarm. That holds for runs of five sittings.",
    "Between runs, a daily canary of a few short prompts can find a swap within days. One day's answers never raise an alarm.",
  ),
  heading("What the verdicts mean"),
  linkedTable("Verdicts", MEANINGS, [
    ["Verdict", ([state]) => state],
    ["Meaning", ([, meaning]) => meaning],
  ]),
  heading("What the figures mean"),
  list([
    "Accuracy is the share of items whose majority answer is right. A tie counts as wrong. The size of a change counts every answer instead, so the two can differ a little.",
    "Brackets hold a 95% interval, which sentences call the likely range. For accuracy and the other rates it is taken over items, never over calls, because repeats of one question are not independent.",
    "The size of a change that a run found is its size on these very items, so its range allows only for the noise between sittings and within items. On other questions the change may be larger or smaller.",
    "A point is one percentage point: from 94% to 91% is a drop of 3 points.",
    "The detectable drop is the smallest that would have been found four times in five. A smaller one may well have been missed.",
    "Each run also shows McNemar's exact test and the floor rule, which are the usual published checks. Tables with many tests give Benjamini-Hochberg q-values.",
  ]),
  heading("What this cannot tell you"),
  list([
    "Whether a model changed at tasks unlike these items, or in a chat product. Only the models and settings named here are measured.",
    "Why it changed. New weights, a new filter and new hardware can look alike from outside. A control, whose weights cannot change, checks our own side.",
    "Which model is best. The items are there to notice change, and make a poor league table.",
    "Whether a model has seen the public items. Where there are held-out items, which are never published, a large gap between the two is reported.",
  ]),
  heading("How to quote it"),
  sentence(
    'Give the model, the dates, the size of the change and its interval, and link to the change\'s page. "No change detected" is not "no change": quote the detectable drop with it.',
  ),
];

export function methodPage(): Page {
  return {
    path: TOP.method.path,
    title: "Method",
    headline: "How we tell a change from noise",
    lead: "Ask the same questions again and again, measure how much each model disagrees with itself, and report only what goes beyond that.",
    notes: [],
    parts: [
      ...PARTS,
      { kind: "links", links: [{ text: "Check the figures yourself", path: TOP.data.path }] },
    ],
  };
}
