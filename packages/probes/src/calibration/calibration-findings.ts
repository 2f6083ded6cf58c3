import type { Source } from "@drift/analysis/compare/source";
import { resamplesFor, toUnits } from "@drift/analysis/compare/units";
import { gradeCall } from "@drift/analysis/grade-call";
import { statedConfidence } from "@drift/graders/stated-confidence";
import { visibleAnswer } from "@drift/graders/visible-answer";
import type { Call } from "@drift/records/call";
import type { StoredItem } from "@drift/records/stored-suite";
import { BINS, binOf, calibrationErrors, type Forecast } from "@drift/stats/calibration-error";
import type { Interval } from "@drift/stats/interval";
import { countApart, type Findings, type ReliabilityBin } from "../paired/conclude-probe.ts";
import {
  type Both,
  type Estimate,
  isPaired,
  mapBoth,
  NO_ESTIMATE,
  observe,
  pairedEstimate,
  type Row,
  unpairedEstimate,
} from "../paired/measure.ts";
import { storedRows } from "../paired/stored-rows.ts";

type Stated = Forecast & { text: string };
type Reading = Stated | "unreadable";

export function calibrationFindings(sources: Both<Source>): Findings {
  const read = storedRows(sources).map(({ item, sides }) => ({
    item,
    sides: mapBoth(sides, (calls) => calls.flatMap((call) => readCall(item, call) ?? [])),
  }));
  // An item on which neither side states a confidence may never have asked for one, so it is no loss.
  const rows: Row<Stated>[] = read
    .map(({ item, sides }) => ({
      item,
      sides: mapBoth(sides, (side) => side.filter((each) => each !== "unreadable")),
    }))
    .filter(({ sides }) => sides.some((side) => side.length > 0));
  const brier = observe(rows, ({ confidence, right }) => (confidence - Number(right)) ** 2);
  const excess = observe(rows, ({ confidence, right }) => (confidence - Number(right) + 1) / 2);
  return {
    probe: "calibration",
    measures: [
      {
        id: "brier",
        label: "Brier score",
        unit: "score",
        fault: "rise",
        rows: brier,
        moves: { rose: "Confidence further from the truth" },
      },
      {
        id: "ece",
        label: "Calibration error (ECE)",
        unit: "score",
        fault: "rise",
        rows: brier,
        estimate: () => calibrationError(rows),
      },
      {
        id: "overconfidence",
        label: "Overconfidence",
        unit: "score",
        fault: "rise",
        rows: excess,
        estimate: () => stretched(pairedEstimate(excess)),
      },
      {
        id: "confidence",
        label: "Stated confidence",
        unit: "share",
        rows: observe(rows, (each) => each.confidence),
      },
      { id: "right", label: "Right", unit: "share", rows: observe(rows, (each) => each.right) },
    ],
    apart: [
      countApart("unreadable", "Answers with no readable confidence", read, (each) => each === "unreadable"),
    ],
    disclosures: rows.length > 0 ? [] : ['No answer states a confidence, such as "Confidence: 85%".'],
    reliability: reliability(rows.filter(isPaired)),
  };
}

/** Null for an answer that is sealed or has no verdict. */
function readCall(item: StoredItem, call: Call): Reading | null {
  if (call.sealed) return null;
  const text = call.text ?? "";
  const { confidence, answer } = statedConfidence(visibleAnswer(text));
  if (confidence === null) return "unreadable";
  const right = (gradeCall(item, { ...call, text: answer }) ?? call.grade)?.passed;
  return typeof right === "boolean" ? { confidence, right, text } : null;
}

function calibrationError(rows: Row<Stated>[]): Estimate {
  const pairs = toUnits(rows.filter(isPaired)).map((unit) => ({
    before: unit.flatMap(({ sides }) => sides[0]),
    after: unit.flatMap(({ sides }) => sides[1]),
  }));
  const errors = calibrationErrors(pairs, resamplesFor(pairs.length));
  if (errors === null) return NO_ESTIMATE;
  const { before, after, difference, p } = errors;
  return { items: pairs.length, baseline: before, candidate: after, difference, p, detectable: null };
}

/** Overconfidence runs from −1 to 1, and was squeezed between 0 and 1 to be estimated. */
function stretched({ baseline, candidate, difference, ...rest }: Estimate): Estimate {
  const stretch = (range: Interval | null, from: number): Interval | null =>
    range && { value: 2 * range.value + from, low: 2 * range.low + from, high: 2 * range.high + from };
  return {
    ...rest,
    baseline: stretch(baseline, -1),
    candidate: stretch(candidate, -1),
    difference: stretch(difference, 0),
    detectable: null,
  };
}

function reliability(rows: Row<Stated>[]): ReliabilityBin[] {
  return Array.from({ length: BINS }, (_, bin) => {
    const own = observe(rows, ({ confidence, right }) => (binOf(confidence) === bin ? right : null));
    const { baseline, candidate } = unpairedEstimate(own);
    const answers = (side: 0 | 1): number => own.flatMap(({ sides }) => sides[side]).length;
    return {
      from: bin / BINS,
      to: (bin + 1) / BINS,
      baseline: { answers: answers(0), right: baseline },
      candidate: { answers: answers(1), right: candidate },
    };
  }).filter(({ baseline, candidate }) => baseline.answers + candidate.answers > 0);
}
