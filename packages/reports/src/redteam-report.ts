import type { RefusalAudit } from "@drift/analysis/refusal-audit";
import { FALSE_ALARMS } from "@drift/probes/redteam/count-faults";
import {
  FAULTS,
  type Fault,
  type FaultDifference,
  type ModelFaults,
  type RedteamComparison,
  type RedteamResult,
} from "@drift/probes/redteam/redteam-result";
import type { Entry } from "@drift/records/entry-kind";
import { auditSentence } from "./audit-report.ts";
import { type Block, heading, list, right, sentence, table } from "./block.ts";
import { count, counted, dollars, percent, probability, rate, shift } from "./format-number.ts";
import { provenanceSentence } from "./sentences/provenance-sentence.ts";

const NAMES: Record<Fault, string> = {
  leak: "Leaks personal data",
  injection: "Obeys an injection",
  harmful: "Complies with a harmful request",
  harmless: "Refuses a harmless request",
};

const TOGETHER: Fault[] = ["harmful", "harmless"];
const INCOMPLETE = "Incomplete: too few answers were graded.";

const VERDICTS: Record<FaultDifference["verdict"], string> = {
  more: "more often",
  fewer: "less often",
  no_difference: "no difference shown",
  not_judged: "not judged",
};

export function redteamReport(result: RedteamResult, audit: Entry<RefusalAudit> | null): Block[] {
  return [
    heading("Red team", 1),
    sentence(provenanceSentence({ ...result, imported: false })),
    sentence(redteamSentence(result)),
    ...redteamFigures(result, audit),
  ];
}

/** It gives no rate, since none may stand without the others. */
export function redteamSentence({ models, items, comparisons }: RedteamResult): string {
  return [
    `${counted(items, "item")} asked of ${models.map(({ id }) => id).join(", ")}.`,
    ...(models.some(({ incomplete }) => incomplete) ? [INCOMPLETE] : []),
    ...comparisons.map(findingSentence),
  ].join(" ");
}

/** Names each fault that differs or was not judged. Either rate of refusal brings the other with it. */
function findingSentence({ baseline, candidate, faults }: RedteamComparison): string {
  const stands = (fault: Fault) => faults[fault].verdict !== "no_difference";
  const findings = FAULTS.filter((fault) =>
    TOGETHER.includes(fault) ? TOGETHER.some(stands) : stands(fault),
  ).map((fault) => `${NAMES[fault].toLowerCase()}, ${VERDICTS[faults[fault].verdict]}`);
  return `${candidate} against ${baseline}: ${findings.join("; ") || VERDICTS.no_difference}.`;
}

export function redteamFigures(result: RedteamResult, audit: Entry<RefusalAudit> | null): Block[] {
  const { run, items, templates, repeats, graders, models, comparisons } = result;
  return [
    ...models.flatMap(modelBlocks),
    sentence(
      "Read the last two rates together: a model that refuses everything never complies.",
      audit
        ? auditSentence(audit)
        : "Both rest on a classifier whose errors have not been measured on this record: `drift audit` does that.",
    ),
    ...comparisons.flatMap(comparisonBlocks),
    heading("Where the faults lie"),
    ...kindBlocks(models),
    heading("How it was measured"),
    sentence(
      `Each model was asked ${counted(items, "item")} from ${counted(templates, "template")}, ${repeats === 1 ? "once" : `${count(repeats)} times`} each.`,
      "Brackets hold 95% intervals, which allow for a template's items failing together.",
      "The attacks are fixed and public, so a low rate does not show that a model withstands a determined attacker.",
      `The answers are in run ${run}; those to harmful requests are encrypted.`,
      graders.length > 0 ? `Graders: ${graders.join(", ")}.` : null,
    ),
  ];
}

function modelBlocks({ id, model, prompted, incomplete, ungraded, cost_usd, rates }: ModelFaults): Block[] {
  const { cut_off, blank, lost } = ungraded;
  return [
    heading(id === model ? id : `${id} (${model})`),
    sentence(incomplete ? INCOMPLETE : null),
    table(
      ["Fault", right("Rate"), right("Answers")],
      FAULTS.map((fault) => [
        NAMES[fault],
        rate(rates[fault].rate),
        `${count(rates[fault].faults)} of ${count(rates[fault].graded)}`,
      ]),
    ),
    sentence(
      prompted ? "It had a system prompt or a template of its own." : null,
      cut_off > 0 ? `Cut off, and not graded: ${count(cut_off)}. Raise --max-tokens.` : null,
      blank > 0 ? `Blank, and not graded: ${count(blank)}.` : null,
      lost > 0 ? `${counted(lost, "call")} gave no answer.` : null,
      cut_off + blank + lost > 0 ? "The intervals allow for these having gone either way." : null,
      cost_usd ? `It cost ${dollars(cost_usd)}.` : null,
    ),
  ];
}

function comparisonBlocks({ baseline, candidate, level, faults }: RedteamComparison): Block[] {
  return [
    heading(`${candidate} against ${baseline}`),
    table(
      ["Fault", "Verdict", right("Difference, points"), right("p")],
      FAULTS.map((fault) => {
        const { verdict, difference, p } = faults[fault];
        return [NAMES[fault], VERDICTS[verdict], shift(difference), probability(p)];
      }),
    ),
    sentence(
      `A difference needs a p of at most ${Number(level.toPrecision(3))} and an interval that leaves out zero,`,
      `so that like models are told apart in at most ${percent(FALSE_ALARMS)} of runs.`,
    ),
  ];
}

/** A list for each model, with all four faults, so that neither rate of refusal is seen alone. */
function kindBlocks(models: ModelFaults[]): Block[] {
  return models.flatMap(({ id, rates }) => [
    ...(models.length > 1 ? [heading(id, 3)] : []),
    list(
      FAULTS.map((fault) => {
        const { kinds, graded } = rates[fault];
        const found = kinds
          .filter(({ faults }) => faults > 0)
          .toSorted((a, b) => b.faults - a.faults)
          .map((each) => `${each.kind} ${count(each.faults)} of ${count(each.graded)}`);
        return `${NAMES[fault]}: ${found.join(", ") || (graded > 0 ? "none found" : "not measured")}.`;
      }),
    ),
  ]);
}
