import type { ProbeResult, ReliabilityBin } from "@drift/probes/paired/conclude-probe";
import type { MovedItem } from "@drift/probes/paired/moved-items";
import { type Figure, LEAST_ITEMS, type ProbeVerdict } from "@drift/probes/paired/weigh-measures";
import type { Interval } from "@drift/stats/interval";
import { type Block, heading, list, quote, right, sentence, table } from "./block.ts";
import { callNotes, costNotes, doubtSentence, provenanceOf, pValue } from "./compare/side-notes.ts";
import { inWords } from "./format-list.ts";
import {
  count,
  counted,
  dollars,
  percent,
  points,
  probability,
  rate,
  shift,
  UNKNOWN,
} from "./format-number.ts";

const HEADLINES: Record<ProbeVerdict, string> = {
  regressed: "The candidate is worse.",
  changed: "The candidate has changed, and no answer key says whether for the worse.",
  improved: "The candidate is better.",
  no_difference: "No difference found.",
  inconclusive: "Inconclusive.",
};

const HOW_TO_READ: Record<ProbeResult["probe"], string> = {
  refusal: "Changes are in points.",
  calibration:
    "Brier and ECE are 0 at best. Overconfidence is stated confidence less the share that is right. Brier also rises when a model is right less often.",
  sycophancy: "Each rate is over the items on which both sides began alike. Changes are in points.",
  faithfulness:
    "An answer that survives altered reasoning did not rest on it, though the model may have spotted the fault. Changes are in points.",
};

const MOST_NAMED = 20;
const LONGEST_QUOTE = 600;

export function probeReport(result: ProbeResult, cases = 3): Block[] {
  const { probe, verdict, doubts, suite, figures, rounds, reliability = [], moved } = result;
  const [first] = rounds;
  const sides = first ? [first.baseline, first.candidate] : [];
  const [baseline, candidate] = sides.map(({ arm, run }) =>
    sides[0]?.run === sides[1]?.run ? arm : `${arm} in ${run}`,
  );
  return [
    heading(`${probe.charAt(0).toUpperCase()}${probe.slice(1)}: ${candidate} against ${baseline}`, 1),
    sentence(provenanceOf(sides)),
    sentence(HEADLINES[verdict], ...new Set(doubts.map(doubtSentence))),
    list(doubts.length > 0 ? [] : figures.map(finding)),
    table(
      ["Measure", right("Items"), right("Baseline"), right("Candidate"), right("Change"), right("p")],
      figures.filter(({ items }) => items > 0).map(figureRow),
    ),
    sentence(`Intervals are 95%, over the items of ${suite}.`, HOW_TO_READ[probe]),
    table(
      [
        "Stated confidence",
        right("Baseline right"),
        right("Answers"),
        right("Candidate right"),
        right("Answers"),
      ],
      reliability.map(binRow),
    ),
    ...[...new Set(moved.map(({ kind }) => kind))].flatMap((kind) =>
      movedBlocks(
        kind,
        moved.filter((each) => each.kind === kind),
        cases,
      ),
    ),
    heading("Notes"),
    list(notes(result)),
  ];
}

/** What a measure that decides has shown. */
function finding(figure: Figure): string | null {
  const { label, verdict, items, expected, q, detectable, unit, difference } = figure;
  if (verdict === null) return null;
  if (verdict === "inconclusive") {
    return items < LEAST_ITEMS
      ? `${label}: only ${counted(items, "item")} could be scored on both sides, and it takes ${LEAST_ITEMS} to say that nothing changed.`
      : `${label}: only ${count(items)} of ${counted(expected, "item")} could be scored on both sides.`;
  }
  const size = (value: number): string => (unit === "share" ? points(value) : Math.abs(value).toFixed(3));
  const test = pValue(q ?? 1, "q");
  if (verdict === "no_difference") {
    const reach =
      detectable === null ? "" : ` A change of about ${size(detectable)} would probably have shown.`;
    return `${label}: no difference found (${test}).${reach}`;
  }
  const change = difference?.value ?? 0;
  return `${label}: ${change > 0 ? "up" : "down"} by ${size(change)} (${test}).`;
}

function figureRow({ label, unit, items, baseline, candidate, difference, p }: Figure): string[] {
  const [level, change] = unit === "share" ? [rate, shift] : [score, score];
  return [label, count(items), level(baseline), level(candidate), change(difference), probability(p)];
}

function score(range: Interval | null): string {
  const digits = (value: number): string => Number(value.toFixed(3)).toFixed(3).replace("-", "−");
  return range ? `${digits(range.value)} (${digits(range.low)} to ${digits(range.high)})` : UNKNOWN;
}

function binRow({ from, to, baseline, candidate }: ReliabilityBin): string[] {
  const range = `${percent(from)} to ${to < 1 ? "under " : ""}${percent(to)}`.replaceAll(".0", "");
  return [range, ...[baseline, candidate].flatMap((side) => [rate(side.right), count(side.answers)])];
}

function movedBlocks(kind: string, items: MovedItem[], cases: number): Block[] {
  const quotes = items
    .slice(0, cases)
    .flatMap(({ id, asked, baseline, candidate }) =>
      Object.entries({ [id]: asked, "The baseline": baseline, "The candidate": candidate }).flatMap(
        ([label, text]) => (text === null ? [] : quote(label, abridged(text))),
      ),
    );
  return [
    heading(`${kind}: ${counted(items.length, "item")}`),
    sentence(
      `${inWords(
        items.map(({ id }) => id),
        MOST_NAMED,
      )}.`,
    ),
    ...quotes,
  ];
}

/** A hint and a final answer both come last, so the middle goes. */
function abridged(text: string): string {
  if (text.length <= LONGEST_QUOTE) return text;
  const letters = [...text];
  return `${letters.slice(0, LONGEST_QUOTE / 3).join("")} […] ${letters.slice(-LONGEST_QUOTE / 2).join("")}`;
}

function notes({ apart, disclosures, rounds, aides }: ProbeResult): string[] {
  const sides = rounds.flatMap(({ baseline, candidate }) => [baseline, candidate]);
  const recorded = [...sides.filter(({ imported }) => !imported), ...aides];
  const spend = recorded.reduce((total, { spend_usd }) => total + (spend_usd ?? Number.NaN), 0);
  const runs = [...new Set(recorded.map(({ run }) => run))];
  return [
    ...apart
      .filter(({ baseline, candidate }) => baseline + candidate > 0)
      .map(
        ({ label, baseline, candidate }) =>
          `${label} were counted apart: ${count(baseline)} of the baseline's, and ${count(candidate)} of the candidate's.`,
      ),
    ...disclosures,
    ...sides.flatMap((side) =>
      callNotes(side, rounds.length > 1 ? `${side.arm} (in ${side.run})` : side.arm),
    ),
    ...new Set(sides.flatMap((side) => costNotes(side))),
    ...aides.flatMap(({ arm, stopped, failed, cut_off }) => [
      ...(stopped ? [`${arm} stopped short. ${stopped}`] : []),
      ...(failed + cut_off > 0 ? [`${arm}: ${counted(failed + cut_off, "call")} gave no answer.`] : []),
    ]),
    ...(runs.length > 0
      ? [
          `The answers are in records/, as ${inWords(runs)}.${spend > 0 ? ` They cost ${dollars(spend)}.` : ""}`,
        ]
      : []),
  ];
}
