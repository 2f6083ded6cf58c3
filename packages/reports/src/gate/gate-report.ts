import type { Decision, GateBlock, GateSide } from "@drift/analysis/gate/decision";
import type { SelfTest } from "@drift/analysis/gate/self-test";
import { type Block, heading, list, right, sentence, table } from "../block.ts";
import { inWords } from "../format-list.ts";
import { count, counted, dollars, duration, rate, shift, UNKNOWN } from "../format-number.ts";
import { provenanceSentence } from "../sentences/provenance-sentence.ts";
import { OUTCOME_WORDS, prospectSentence, reasons } from "./gate-sentences.ts";

const MOST_BLOCKS = 30;
const VOTES: Record<GateBlock["vote"], string> = {
  pass: "pass",
  block: "block",
  too_small: "too small to decide",
};

export function gateTitle({ decision, arm }: Decision): string {
  return `Gate${arm === null ? "" : ` for ${arm}`}: ${OUTCOME_WORDS[decision].toLowerCase()}`;
}

export function gateReport(decision: Decision): Block[] {
  const { regressed, run, imported } = decision;
  const look = imported ? null : `\`drift diff ${run}\` shows their answers.`;
  return [
    heading(gateTitle(decision), 1),
    sentence(provenanceSentence(decision)),
    sentence(...reasons(decision)),
    ...gateDetails(decision),
    sentence(
      ...(regressed.length > 0
        ? [`Among the items that got worse: ${inWords(regressed.slice(0, 10))}.`, look]
        : []),
    ),
  ];
}

/** It holds no text of the suite but the names of blocks. */
export function gateDetails(decision: Decision): Block[] {
  const { baseline, candidate, blocks, cost, latency, notes, base } = decision;
  const sides = Object.entries({ Baseline: baseline, Candidate: candidate });
  const shown = blocks.toSorted((a, b) => a.difference.high - b.difference.high).slice(0, MOST_BLOCKS);
  return [
    table(
      ["Side", ...SIDE_COLUMNS],
      sides.map(([name, side]) => [name, ...sideCells(side)]),
    ),
    table(
      ["Block", right("Items"), right("Change, points"), "Vote"],
      shown.map(({ name, items, difference, vote }) => [name, count(items), shift(difference), VOTES[vote]]),
    ),
    list([
      ...notes,
      blocks.length > shown.length ? `These are the ${shown.length} worst of ${blocks.length} blocks.` : null,
      ...sides.flatMap(([name, { cut_off, lost }]) => [
        cut_off > 0
          ? `${name}: ${counted(cut_off, "answer")} hit the token cap, which counts as wrong here.`
          : null,
        lost > 0
          ? `${name}: ${counted(lost, "call")} failed, got no verdict or went missing, which is neither right nor wrong.`
          : null,
      ]),
      cost === null ? "Cost is unknown, and was not checked." : null,
      latency === null ? "Latency is unknown, and was not checked." : null,
      base && `The baseline, the suite and the limits are those of commit ${base.slice(0, 12)}.`,
    ]),
  ];
}

const SIDE_COLUMNS = ["Model", "Prompt", right("Right answers"), right("Cost"), right("Median latency")];

function sideCells({ model, prompt_hash, accuracy, cost_usd, latency_ms }: GateSide): string[] {
  const prompt = prompt_hash?.slice(0, 8) ?? UNKNOWN;
  return [model ?? UNKNOWN, prompt, rate(accuracy), dollars(cost_usd), duration(latency_ms?.median ?? null)];
}

export function selfTestReport(tests: SelfTest[]): Block[] {
  return tests.flatMap((test) => [
    heading(`${test.arm} gated against itself, in ${test.run}`, 1),
    sentence(provenanceSentence(test)),
    sentence(
      `${counted(test.passes, "pass", "passes")} over the suite made ${counted(test.gates, "gate")}. Nothing changed, so each block is a false one.`,
      `The gates share passes, so the intervals are those of ${counted(Math.floor(test.passes / 2), "independent gate")}.`,
    ),
    table(
      ["Decision", right("Share of gates")],
      (["pass", "inconclusive", "block"] as const).map((each) => [
        OUTCOME_WORDS[each],
        rate(test.shares[each]),
      ]),
    ),
    sentence(test.prospect && prospectSentence(test.prospect, true)),
  ]);
}
