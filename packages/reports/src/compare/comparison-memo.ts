import type { Comparison, MovedCase } from "@drift/analysis/compare/comparison";
import { type Block, heading, list, sentence, table } from "../block.ts";
import { shorten } from "../explain-report.ts";
import { count, percent, points, rate, shift, UNKNOWN } from "../format-number.ts";
import type { Figure } from "../render-html.ts";
import {
  comparisonNotes,
  costSentences,
  effectSentence,
  findingSentences,
  headline,
} from "./comparison-sentences.ts";
import { sidesTable } from "./comparison-tables.ts";
import { money } from "./format-money.ts";
import { provenanceOf, pValue } from "./side-notes.ts";

const MOST_SUBGROUPS = 8;
const SHOWN_CASES = 3;
const LONGEST_TEXT = 90;

/** One page, for somebody who has to decide and was not there. */
export function comparisonMemo(comparison: Comparison, shown = SHOWN_CASES): (Block | Figure)[] {
  const { baseline, candidate, score, verdict, regressed_cases: cases } = comparison;
  const runs = [...new Set([baseline.run, candidate.run])].join(" and ");
  return [
    heading(headline(comparison), 1),
    sentence(provenanceOf([baseline, candidate])),
    sentence(
      ...findingSentences(comparison),
      score && verdict !== "inconclusive" ? effectSentence(score) : null,
    ),
    ...(verdict === "inconclusive" ? [] : figures(comparison)),
    sidesTable(comparison),
    sentence(...costSentences(comparison)),
    ...(cases.length > 0 && shown > 0
      ? [
          heading(`Cases that got worse: ${count(Math.min(shown, cases.length))} of ${count(cases.length)}`),
          casesTable(cases.slice(0, shown)),
        ]
      : []),
    list([...comparisonNotes(comparison), `From ${runs}. Ranges in brackets are 95% intervals over items.`]),
  ];
}

function figures({ score, subgroups, baseline, candidate }: Comparison): Figure[] {
  if (score === null) return [];
  const tiles = [
    { label: "Difference in points", ...tile(shift(score.difference)) },
    { label: "Candidate's score", ...tile(rate(score.candidate)) },
    {
      label: "A correct answer",
      value: money(candidate.usd_per_correct),
      note: `baseline ${money(baseline.usd_per_correct)}`,
    },
    { label: "Could have found", value: points(score.detectable), note: "four times in five" },
  ];
  const clearest = new Set(subgroups.toSorted((a, b) => a.p - b.p).slice(0, MOST_SUBGROUPS));
  const rows = [
    { label: "All items", text: `${shift(score.difference)}, ${pValue(score.p)}`, ...score.difference },
    ...subgroups
      .filter((each) => clearest.has(each))
      .map(({ name, difference, q }) => ({
        label: name,
        text: `${shift(difference)}, ${pValue(q, "q")}`,
        ...difference,
      })),
  ];
  return [
    { kind: "tiles", tiles },
    { kind: "intervals", rows },
  ];
}

/** A figure with its interval in brackets, as the two lines of a tile. */
function tile(figure: string): { value: string; note: string } {
  const [, value = figure, note = ""] = /^(\S+) (\(.*\))$/.exec(figure) ?? [];
  return { value, note };
}

function casesTable(cases: MovedCase[]): Block {
  const brief = (text: string | null) => (text === null ? UNKNOWN : shorten(text.trim(), LONGEST_TEXT));
  const side = ({ score, answer }: MovedCase["baseline"]) =>
    answer === null ? percent(score) : brief(answer);
  return table(
    ["Item", "Asked", "Expected", "Baseline", "Candidate"],
    cases.map(({ id, input, expected, baseline, candidate }) => [
      id,
      brief(input),
      brief(expected),
      side(baseline),
      side(candidate),
    ]),
  );
}
