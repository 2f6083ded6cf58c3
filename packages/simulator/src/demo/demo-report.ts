import { canaryHistory } from "@drift/analysis/canary/canary-history";
import { listChanges } from "@drift/analysis/list-changes";
import { runSummaries } from "@drift/analysis/summarise-run";
import type { Records } from "@drift/records/records";
import { canaryDay } from "@drift/records/run";
import { type Block, heading, list, sentence, table } from "@drift/reports/block";
import { canarySentence } from "@drift/reports/canary-report";
import { counted } from "@drift/reports/format-number";
import { day } from "@drift/reports/format-time";
import { verdictTable } from "@drift/reports/run-report/figure-tables";
import { incidentSentence } from "@drift/reports/sentences/arm-notes";
import { changeSentences } from "@drift/reports/sentences/change-sentences";
import { findingTitle } from "@drift/reports/sentences/finding-sentences";
import { provenanceSentence } from "@drift/reports/sentences/provenance-sentence";
import { headlineSentences, measuredSentence } from "@drift/reports/sentences/run-sentences";
import { STORY } from "./story.ts";

/** What drift made of the demo's record, and then what was planted, for the reader to hold against it. */
export function demoReport(records: Records): Block[] {
  const runs = [...runSummaries(records)];
  const [canaryFrom] = records.runs("canary");
  const changes = listChanges(records).filter(({ withdrawn }) => !withdrawn);
  const incidents = STORY.map(({ id }) => [
    ...runs
      .flatMap(({ arms }) => arms.filter((arm) => arm.id === id))
      .flatMap((arm) => arm.incidents.map((incident) => incidentSentence(id, incident))),
    ...canaryHistory(records, id).flatMap(
      (row) => (row.state === "incident" && canarySentence(id, row)) || [],
    ),
  ]);
  const outcomes = STORY.map(({ id, plot }, place) => {
    const found = changes
      .filter(({ arm }) => arm === id)
      .map((change) => findingTitle(change).replace(id, "It"));
    if (incidents[place]?.length) found.push("An incident");
    return [id, plot, found.join("; ") || "No change"];
  });
  return [
    heading(
      `${counted(STORY.length, "simulated model")}, watched over ${counted(runs.length, "monthly run")}`,
      1,
    ),
    sentence(provenanceSentence({ simulated: true, imported: false }), "Nothing was spent."),
    sentence(
      "A run asks each model the same questions on five days.",
      canaryFrom
        ? `From ${day(canaryDay(canaryFrom.run))} a few short prompts, the canary, were also asked every day.`
        : null,
      "This is what drift found.",
    ),
    ...changes.flatMap((change) => [heading(findingTitle(change)), sentence(...changeSentences(change))]),
    ...(incidents.flat().length > 0 ? [heading("Incidents"), list(incidents.flat())] : []),
    ...runs
      .slice(-1)
      .flatMap((run) => [
        heading(`The latest run, ${run.run}`),
        sentence(measuredSentence(run), ...headlineSentences(run.arms)),
        ...verdictTable(run),
        sentence(
          "Accuracy counts a question as right when most of its answers are, so a model that fails on only some calls can get worse while this figure hardly moves.",
        ),
      ]),
    heading("What was planted, and what drift found without being told"),
    table(["Simulated model", "Planted", "Found"], outcomes),
  ];
}
