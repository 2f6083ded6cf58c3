import { latestAudit } from "@drift/analysis/refusal-audit";
import type { RunSummary } from "@drift/analysis/run-summary";
import { type Block, heading, right, sentence, table } from "@drift/reports/block";
import { count, counted, dollars, points, rate, shift, UNKNOWN } from "@drift/reports/format-number";
import { day } from "@drift/reports/format-time";
import { runReport } from "@drift/reports/run-report";
import { findingTitle } from "@drift/reports/sentences/finding-sentences";
import {
  headlineSentences,
  measuredSentence,
  named,
  stateSentence,
} from "@drift/reports/sentences/run-sentences";
import { runPath } from "@drift/reports/site-paths";
import type { Page, Part } from "../page.ts";
import { linkedTable } from "../parts/linked-table.ts";
import { API, armLink, changeLink, runLink, TOP } from "../paths.ts";
import { provenanceNotes } from "../provenance-notes.ts";
import type { Site } from "../read-site.ts";
import { changeOf, changeStanding, slotState } from "../states.ts";
import type { Measured } from "../timeline.ts";

const MOST_ROWS_IN_VIEW = 24;

const ORIGINS = {
  hand: "by hand",
  schedule: "on schedule",
  canary_alarm: "after an alarm",
  import: "imported",
};

export function runsPage({ runs, notes }: Site): Page {
  const having = (run: RunSummary, verdict: string) => run.arms.filter((arm) => arm.verdict === verdict);
  return {
    path: TOP.runs.path,
    title: "Runs",
    lead:
      runs.length > 0
        ? "In a run, every model is asked every item. Newest first."
        : "No run has been made yet.",
    notes,
    parts: [
      linkedTable("Runs", runs.toReversed(), [
        ["Run", ({ run }) => runLink(run)],
        ["Differed", (run) => named(having(run, "changed")) || UNKNOWN],
        [
          right("Judged"),
          (run) => `${having(run, "changed").length + having(run, "steady").length} of ${run.arms.length}`,
        ],
        [right("Began (UTC)"), ({ started_at }) => (started_at ? day(started_at) : UNKNOWN)],
        ["Made", ({ origin, simulated }) => (simulated ? "simulated" : ORIGINS[origin])],
        ["State", ({ marked, state }) => (marked === null ? state : "marked as bad")],
        [right("Calls"), ({ calls }) => count(calls)],
        [right("Cost"), ({ cost_usd }) => dollars(cost_usd)],
      ]),
    ],
  };
}

export function runPage({ records, changes }: Site, run: RunSummary): Page {
  const slots = run.arms.map((arm): Measured => ({ label: run.run, run, arm }));
  const report = runReport(run, latestAudit(records));
  const state = stateSentence(run);
  const found = slots.flatMap((slot) => changeOf(slot, changes) ?? []);
  const files = records.files(run.run).map(({ path, sha256 }) => [path, sha256 ?? "still being written"]);
  const evidence = found.map((change) => ({
    ...changeLink(change.id, findingTitle(change)),
    note: `${changeStanding(change).words}, as the record now stands.`,
  }));
  return {
    path: runPath(run.run),
    title: `Run ${run.run}`,
    parent: TOP.runs,
    lead: headlineSentences(run.arms).join(" "),
    notes: provenanceNotes([run]),
    parts: [
      ...(state ? [{ kind: "notice", text: state } as const] : []),
      sentence(measuredSentence(run)),
      verdictTable(slots, changes),
      ...(evidence.length > 0 ? [{ kind: "links", links: evidence } as const] : []),
      // The report's opening and its first table are above, with links.
      ...report.slice(report.findIndex(({ kind }) => kind === "table") + 1).map(foldIfLong),
      heading("Data"),
      { kind: "links", links: [{ text: "This report as JSON", path: API.run(run.run) }] },
      {
        kind: "folded",
        summary: `${counted(files.length, "file")} of raw answers in the record`,
        parts: [table(["File", "SHA-256"], files)],
      },
    ],
  };
}

function foldIfLong(block: Block): Part {
  if (block.kind !== "table" || block.rows.length <= MOST_ROWS_IN_VIEW) return block;
  return { kind: "folded", summary: `A table of ${counted(block.rows.length, "row")}`, parts: [block] };
}

function verdictTable(slots: Measured[], changes: Site["changes"]): Part {
  return linkedTable("Verdicts", slots, [
    ["Model", ({ arm }) => armLink(arm.id)],
    ["Verdict", (slot) => slotState(slot, changes)],
    [right("Accuracy"), ({ arm }) => rate(arm.accuracy)],
    [right("Since last run"), ({ arm }) => shift(arm.previous?.shift ?? null)],
    [right("Detectable drop"), ({ arm }) => points(arm.detectable)],
  ]);
}
