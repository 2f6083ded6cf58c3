import type { Comparison, MovedCase } from "@drift/analysis/compare/comparison";
import { type Block, heading, list, quote, sentence } from "../block.ts";
import { shorten } from "../explain-report.ts";
import { inWords } from "../format-list.ts";
import { count, percent } from "../format-number.ts";
import {
  comparisonNotes,
  costSentences,
  effectSentence,
  findingSentences,
  headline,
  powerSentences,
} from "./comparison-sentences.ts";
import { sidesTable, subgroupsTable } from "./comparison-tables.ts";
import { provenanceOf } from "./side-notes.ts";

const SHOWN_CASES = 5;
const MOST_NAMED = 30;
const LONGEST_TEXT = 400;

/** For the terminal and Markdown. `shown` of the regressed cases are given with their answers. */
export function comparisonReport(comparison: Comparison, shown = SHOWN_CASES): Block[] {
  const { baseline, candidate, score, verdict, subgroups, regressed_cases } = comparison;
  const found = score !== null && (verdict === "regressed" || verdict === "improved");
  const others = regressed_cases.slice(shown).map(({ id }) => id);
  return [
    heading(headline(comparison), 1),
    sentence(provenanceOf([baseline, candidate])),
    sentence(...findingSentences(comparison)),
    sidesTable(comparison),
    sentence(
      score && verdict !== "inconclusive" ? effectSentence(score) : null,
      ...(found ? powerSentences(score, found) : []),
    ),
    sentence(...costSentences(comparison)),
    list(comparisonNotes(comparison)),
    ...(subgroups.length > 0 ? [heading("Subgroups"), subgroupsTable(comparison)] : []),
    ...(regressed_cases.length > 0
      ? [heading(`Cases that got worse: ${count(regressed_cases.length)}`)]
      : []),
    ...regressed_cases.slice(0, shown).flatMap(caseSection),
    sentence(
      others.length > 0
        ? `${shown > 0 ? "Also " : ""}${inWords(others, MOST_NAMED)}. --cases shows more answers.`
        : null,
    ),
  ];
}

function caseSection({ id, input, expected, baseline, candidate }: MovedCase): Block[] {
  const text = (label: string, value: string | null) =>
    value === null ? [] : [quote(label, shorten(value.trim(), LONGEST_TEXT))];
  return [
    heading(`${id}: from ${percent(baseline.score)} to ${percent(candidate.score)}`, 3),
    ...text("Asked:", input),
    sentence(expected === null ? null : `Expected: ${shorten(expected, LONGEST_TEXT)}`),
    ...text("Baseline:", baseline.answer),
    ...text("Candidate:", candidate.answer),
  ];
}
