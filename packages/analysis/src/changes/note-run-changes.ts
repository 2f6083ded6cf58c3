import type { Writer } from "@drift/records/writer";
import { findingOf } from "../finding-of.ts";
import { noteFinding } from "../note-finding.ts";
import type { ArmSummary, RunSummary } from "../run-summary.ts";
import { foldChanges } from "./fold-changes.ts";
import { noteStatement, type Speaker } from "./note-statement.ts";
import { CHANGE, type Saying, speakerOf } from "./statement.ts";

/** Brings the list of changes into line with a run's summary. */
export function noteRunChanges(writer: Writer, run: RunSummary): void {
  for (const arm of run.arms) noteArmChanges(writer, run, arm);
}

function noteArmChanges(writer: Writer, run: RunSummary, arm: ArmSummary): void {
  const speaker: Speaker = { arm: arm.id, run: run.run, source: "run" };
  const changes = foldChanges(writer.records.entries(CHANGE, { arm: arm.id }));
  const say = (id: string, saying: Saying) => noteStatement(writer, changes, speaker, id, saying);
  const spokenOf = new Set<string>();

  if (arm.earlier) {
    const finder = speakerOf({ source: "run", run: arm.earlier.run });
    const settled = changes.find(({ standing }) => standing.get(finder)?.says === "found")?.change.id;
    if (settled) {
      say(settled, { says: arm.earlier.outcome === "confirmed" ? "confirms" : "contradicts" });
      spokenOf.add(settled);
    }
  }
  const finding = findingOf(run, arm);
  if (finding) spokenOf.add(noteFinding(writer, finding, arm.finding?.joins).id);

  for (const { change, standing } of changes) {
    const said = standing.get(speakerOf(speaker))?.says ?? "retracts";
    if (said === "retracts" || spokenOf.has(change.id)) continue;
    say(change.id, {
      says: "retracts",
      cause: arm.marked === null ? "recomputed" : "marked",
      note: arm.marked,
    });
  }
}
