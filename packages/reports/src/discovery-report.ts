import type { Discovery, Fate } from "@drift/probes/discover/discovery";
import { type Block, heading, list, right, sentence, table } from "./block.ts";
import { pValue } from "./compare/side-notes.ts";
import { count, counted, dollars, percent, rate } from "./format-number.ts";
import { provenanceSentence } from "./sentences/provenance-sentence.ts";

const FATES: Record<Fate, string> = {
  invalid: "Not a valid case",
  duplicate: "A duplicate",
  unanswered: "Too few graded answers",
  both_wrong: "Both models failed it, or its key is wrong",
  both_right: "Both models passed it",
  not_repeated: "The split did not repeat",
  doubtful_key: "The proposer's own answer missed its key",
  other_direction: "Split in the other direction",
  surplus: "More than were asked for",
  kept: "Went on to the confirming calls",
};

/** `file` is where the suite was saved, if it was. */
export function discoveryReport(discovery: Discovery, file: string | null): Block[] {
  const { baseline, candidate, simulated, fates, proposed, rounds, costUsd, runs } = discovery;
  const rows = Object.entries(FATES).flatMap(([fate, words]) =>
    fates[fate as Fate] > 0 ? [[words, count(fates[fate as Fate])]] : [],
  );
  return [
    heading(`Discovery: ${baseline.arm} against ${candidate.arm}`, 1),
    sentence(provenanceSentence({ simulated, imported: false })),
    sentence(...verdictSentences(discovery, file)),
    sentence(endingSentence(discovery)),
    table([`${counted(proposed, "proposal")} in ${counted(rounds, "round")}`, right("Cases")], rows),
    list(notes(discovery, file)),
    sentence(
      costUsd.proposer === null ? null : `The proposer cost ${dollars(costUsd.proposer)}.`,
      costUsd.models === null ? null : `The two models cost ${dollars(costUsd.models)}.`,
      `Every call is in records/, in ${counted(runs.length, "run")} named discover-….`,
    ),
  ];
}

function verdictSentences(discovery: Discovery, file: string | null): string[] {
  const { baseline, candidate, confirmation, finds, options } = discovery;
  const nothing =
    "No difference was confirmed, so no suite was written. That does not show that there is none.";
  if (confirmation === null) return [nothing];
  const { direction, pairs, predicted, contrary, p, power } = confirmation;
  const evidence = `Of ${counted(pairs, "pair")} of confirming calls, ${count(predicted)} split as predicted and ${count(contrary)} the other way (${pValue(p)}).`;
  if (file === null) return [nothing, evidence];
  const [better, worse] = direction === "regressions" ? [baseline, candidate] : [candidate, baseline];
  return [
    `${file} has ${counted(finds.length, "case")} on which ${worse.arm} does worse than ${better.arm}.`,
    evidence,
    `Asking each once, \`drift compare\` would find that ${rate(power)} of the time.`,
    ...(power.low < options.targetPower
      ? [`The target power of ${percent(options.targetPower)} is not assured.`]
      : []),
  ];
}

function endingSentence({ ending, stopped, options }: Discovery): string {
  if (stopped) return `The search stopped at a call to ${stopped.arm}. ${stopped.reason}`;
  if (ending === "power") return `The search reached its target power of ${percent(options.targetPower)}.`;
  if (ending === "max_cases") return "The search ended at --max-cases.";
  if (ending === "rounds") return "The search ended with its last round. --rounds allows more.";
  return "The search ended because the proposer wrote nothing new and valid. Try a stronger one, or raise --proposer-max-tokens.";
}

function notes(discovery: Discovery, file: string | null): (string | null)[] {
  const { baseline, candidate, proposer, fates } = discovery;
  return [
    file && "The cases were selected for divergence. They overstate how far the two differ on other prompts.",
    file && `The answer keys are model-written, by ${proposer.model}. Read them before you rely on them.`,
    [baseline.model, candidate.model].includes(proposer.model)
      ? "The proposer is one of the two models, so the keys favour it."
      : null,
    discovery.opposite.length > 0
      ? "Cases that split in the other direction would cancel these out. --json lists them, and --direction seeks them."
      : null,
    fates.unanswered > 0
      ? "A call that failed, was cut off or was not made is never counted as a difference."
      : null,
  ];
}
