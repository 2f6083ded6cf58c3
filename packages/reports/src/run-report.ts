import { findingOf } from "@drift/analysis/finding-of";
import type { RefusalAudit } from "@drift/analysis/refusal-audit";
import type { ArmSummary, RunSummary } from "@drift/analysis/run-summary";
import type { Entry } from "@drift/records/entry-kind";
import { discoveredNotes } from "@drift/suite/discovered";
import { auditNote } from "./audit-report.ts";
import { type Block, heading, list, sentence } from "./block.ts";
import { shellWord } from "./commands-in-text.ts";
import { inWords } from "./format-list.ts";
import { counted, percent } from "./format-number.ts";
import {
  answersSection,
  blocksSection,
  callsSection,
  noiseSection,
  pairsSection,
  verdictTable,
} from "./run-report/figure-tables.ts";
import { notesOfArms } from "./sentences/arm-notes.ts";
import { baselineSentence, reasonSentence } from "./sentences/arm-sentences.ts";
import { adviceSentence, findingSentences, findingTitle } from "./sentences/finding-sentences.ts";
import { panelNotes } from "./sentences/panel-notes.ts";
import { provenanceSentence } from "./sentences/provenance-sentence.ts";
import {
  controlSentence,
  headlineSentences,
  measuredSentence,
  stateSentence,
} from "./sentences/run-sentences.ts";

/** The verdicts, and all that needs acting on. */
export function briefReport(run: RunSummary): Block[] {
  const controlFirst = run.arms.toSorted(
    (a, b) => Number(b.role === "control") - Number(a.role === "control"),
  );
  const isFirstRun = run.arms.every(({ baseline }) => baseline === "first_run");
  const notes = [
    ...run.arms.map((arm) => (run.marked === null ? reasonSentence(run, arm) : null)),
    ...(isFirstRun ? [] : run.arms.map(baselineSentence)),
    ...notesOfArms(run.arms),
    ...panelNotes(run),
    ...discoveredNotes(Math.max(0, ...run.arms.map(({ suite }) => suite.discovered ?? 0))),
    controlSentence(run),
  ].filter((note) => note !== null);
  return [
    heading(`Run ${run.run}`, 1),
    sentence(provenanceSentence(run), measuredSentence(run), stateSentence(run)),
    sentence(...headlineSentences(run.arms)),
    ...verdictTable(run),
    ...controlFirst.flatMap((arm) => findingSection(run, arm)),
    ...(notes.length > 0 ? [heading("Notes"), list(notes)] : []),
  ];
}

/** The brief report, and then every figure behind it. `audit` goes beside the rates of refusal. */
export function runReport(run: RunSummary, audit?: Entry<RefusalAudit> | null): Block[] {
  return [
    ...briefReport(run),
    ...noiseSection(run),
    ...blocksSection(run),
    ...pairsSection(run),
    ...answersSection(run, audit === undefined ? null : auditNote(run.arms, audit)),
    ...callsSection(run),
    sentence(...footer(run)),
  ];
}

function findingSection(run: RunSummary, arm: ArmSummary): Block[] {
  const finding = findingOf(run, arm);
  if (finding === null) return [];
  const { previous } = arm;
  const byMajority =
    arm.planned.repeats > 1 ? ", which counts each item by the majority of its repeats," : "";
  const paired =
    previous && previous.items < arm.items_graded
      ? `, on the ${counted(previous.items, "item")} that both runs settle`
      : "";
  const levels =
    previous && finding.measure === "accuracy"
      ? `Accuracy${byMajority} went from ${percent(previous.accuracy.value)} in run ${previous.run} to ${percent(previous.accuracy.value + previous.shift.value)}${paired}.`
      : null;
  const [first = null, ...rest] = findingSentences(finding);
  return [
    heading(findingTitle(finding)),
    sentence(arm.finding?.joins ? "The canary had already found this change." : null, first, levels, ...rest),
    sentence(
      adviceSentence(finding),
      finding.items.length > 0
        ? `\`drift explain --arm ${shellWord(arm.id)} --run ${shellWord(run.run)}\` shows the answers.`
        : null,
    ),
  ];
}

function footer({ arms, method }: RunSummary): (string | null)[] {
  const distinct = (names: string[]) => inWords([...new Set(names)].sort());
  const graders = distinct(arms.flatMap((arm) => arm.graders));
  return [
    "Brackets hold 95% intervals, and differences are in percentage points.",
    arms.some(({ detectable }) => detectable !== null)
      ? "Detectable is the drop that would be found four times in five."
      : null,
    `Suite: ${distinct(arms.map(({ suite }) => `${suite.name} (${suite.hash.slice(0, 12)})`))}.`,
    graders ? `Graders: ${graders}.` : null,
    `Method: version ${method}.`,
  ];
}
