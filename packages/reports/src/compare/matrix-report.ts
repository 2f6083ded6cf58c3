import type { Matrix, MatrixPair, RankedSide } from "@drift/analysis/compare/compare-all";
import { type Block, heading, list, right, sentence, table } from "../block.ts";
import { inWords } from "../format-list.ts";
import { counted, duration, points, probability, rate, shift, UNKNOWN } from "../format-number.ts";
import { money } from "./format-money.ts";
import { doubtSentence, multiplierNote, provenanceOf, sideNotes } from "./side-notes.ts";

const FINDINGS = {
  regressed: "worse",
  improved: "better",
  no_difference: "tied",
  inconclusive: "inconclusive",
};

export function matrixReport(matrix: Matrix): Block[] {
  const { arms, pairs, alpha, disclosures } = matrix;
  const doubts = new Set([...arms, ...pairs].flatMap(({ doubts }) => doubts.map(doubtSentence)));
  const ties = pairs
    .filter(({ verdict }) => verdict === "no_difference")
    .map(({ score }) => score?.detectable ?? 1);
  return [
    heading(headline(matrix), 1),
    sentence(provenanceOf(arms)),
    sentence(...doubts),
    rankingTable(arms),
    ...(pairs.length > 0 ? [heading("Every pair"), pairsTable(pairs)] : []),
    list([
      pairs.length > 0
        ? `A rank is one more than the number of models shown to be better, at q below ${alpha} (Benjamini-Hochberg over ${counted(pairs.filter(({ q }) => q !== null).length, "pair")}).`
        : null,
      ties.length > 0
        ? `A tie is no proof of equality: a difference of up to ${points(Math.max(...ties))} could well have been missed.`
        : null,
      ...arms.flatMap((arm) => sideNotes(arm)),
      ...disclosures,
      multiplierNote(matrix.price_multiplier),
    ]),
  ];
}

function headline({ complete, arms, suite: name }: Matrix): string {
  const suite = arms[0]?.imported ? "imported answers" : name;
  if (!complete) return `Inconclusive: not every model could be judged on ${suite}`;
  const names = arms.map(({ arm }) => arm);
  if (arms.length === 1) return `${names[0]} on ${suite}`;
  const first = arms.filter(({ rank }) => rank === 1).map(({ arm }) => arm);
  if (first.length === arms.length)
    return `No difference found among ${counted(arms.length, "model")} on ${suite}`;
  return `${inWords(first, 4)} ${first.length === 1 ? "ranks first" : "share first place"} on ${suite}`;
}

function rankingTable(arms: RankedSide[]): Block {
  const place = (rank: number | null) =>
    rank === null ? UNKNOWN : `${rank}${arms.filter((each) => each.rank === rank).length > 1 ? "=" : ""}`;
  return table(
    ["Rank", "Model", ...["Score", "Spend", "A correct answer", "Latency"].map(right), "Tied with"],
    arms.map((side) => [
      place(side.rank),
      side.arm,
      rate(side.score),
      money(side.spend_usd),
      money(side.usd_per_correct),
      duration(side.latency_ms?.median ?? null),
      side.tied_with.join(", "),
    ]),
  );
}

function pairsTable(pairs: MatrixPair[]): Block {
  return table(
    ["Model", "Against", ...["Difference in points", "p", "q"].map(right), "Found"],
    pairs.map(({ baseline, candidate, score, q, verdict }) => [
      candidate,
      baseline,
      shift(score?.difference ?? null),
      probability(score?.p ?? null),
      probability(q),
      FINDINGS[verdict],
    ]),
  );
}
