import type { Card } from "@drift/analysis/gate/cards";
import type { Decision } from "@drift/analysis/gate/decision";
import type { Entry } from "@drift/records/entry-kind";
import { type Block, heading, right, sentence, table } from "../block.ts";
import { counted, dollars, duration, rate, shift, UNKNOWN } from "../format-number.ts";
import { day } from "../format-time.ts";
import { OUTCOME_WORDS } from "./gate-sentences.ts";

const EMPTY = "The gate has decided nothing here yet. See `drift gate --help`.";

export function ledgerReport(decisions: Entry<Decision>[]): Block[] {
  const rows = decisions
    .toReversed()
    .map((each) => [
      day(each.at),
      source(each),
      each.arm ?? UNKNOWN,
      OUTCOME_WORDS[each.decision],
      ...[rate(each.baseline.accuracy), rate(each.candidate.accuracy), shift(each.difference)],
    ]);
  return [
    heading("Gate decisions", 1),
    rows.length === 0
      ? sentence(EMPTY)
      : table(
          ["Day", "Run", "Arm", "Decision", ...["Baseline", "Candidate", "Change, points"].map(right)],
          rows,
        ),
  ];
}

export function cardsReport(cards: Card[]): Block[] {
  const each = cards.flatMap((card) => [
    heading(cardTitle(card)),
    sentence(cardSentence(card)),
    cardTable(card),
  ]);
  return [heading("Models and prompts", 1), ...(cards.length === 0 ? [sentence(EMPTY)] : each)];
}

export function cardTitle({ model, prompt_hash }: Card): string {
  return prompt_hash === null ? model : `${model} with prompt ${prompt_hash.slice(0, 8)}`;
}

export function cardSentence({ appearances }: Card): string {
  const last = appearances.at(-1);
  const latest =
    last && `Last, on ${day(last.decision.at)}, ${rate(last.side.accuracy)} of its answers were right.`;
  return `It was measured ${counted(appearances.length, "time")}. ${latest ?? ""}`.trim();
}

export function cardTable({ appearances }: Card): Block {
  return table(
    [
      "Day",
      "Run",
      "Suite",
      "Side",
      "Decision",
      ...["Right answers", "1,000 calls", "Median latency"].map(right),
    ],
    appearances
      .toReversed()
      .map(({ decision, role, side }) => [
        ...[day(decision.at), source(decision), decision.suite_hash.slice(0, 8), role],
        ...[OUTCOME_WORDS[decision.decision], rate(side.accuracy)],
        dollars(side.cost_usd === null || side.calls === 0 ? null : (1000 * side.cost_usd) / side.calls),
        duration(side.latency_ms?.median ?? null),
      ]),
  );
}

function source({ run, simulated, imported }: Decision): string {
  return run + (simulated ? " (simulated)" : imported ? " (imported)" : "");
}
