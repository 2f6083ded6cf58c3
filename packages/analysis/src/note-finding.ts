import { contentHash } from "@drift/input/content-hash";
import type { Records } from "@drift/records/records";
import type { Writer } from "@drift/records/writer";
import type { Finding } from "./change.ts";
import { type FoldedChange, foldChanges } from "./changes/fold-changes.ts";
import { noteStatement } from "./changes/note-statement.ts";
import { sameChange } from "./changes/same-change.ts";
import { CHANGE, speakerOf } from "./changes/statement.ts";
import { roundNumbers } from "./round-numbers.ts";

/**
 * Adds a finding to the list of changes. It joins the change that it is more evidence of (`joins`, where
 * that is known), and otherwise opens one. Noting the same finding again writes nothing.
 */
export function noteFinding(
  writer: Writer,
  finding: Finding,
  joins: string | null = null,
): { id: string; opened: boolean } {
  const changes = foldChanges(writer.records.entries(CHANGE, { arm: finding.arm }));
  const existing = changeOf(writer.records, changes, finding, joins);
  const id = existing?.change.id ?? newId(changes, finding);
  noteStatement(writer, changes, finding, id, { says: "found", finding: roundNumbers(finding) });
  return { id, opened: existing === undefined };
}

function changeOf(
  records: Records,
  changes: FoldedChange[],
  finding: Finding,
  joins: string | null,
): FoldedChange | undefined {
  const speaker = speakerOf(finding);
  const others = ({ standing }: FoldedChange) =>
    [...standing].flatMap(([who, line]) => (who !== speaker && line.says === "found" ? [line.finding] : []));
  const fits = (each: FoldedChange) => others(each).some((other) => sameChange(records, other, finding));
  const said = (each: FoldedChange) => each.standing.get(speaker)?.says;
  return (
    // It keeps the change that it is part of, unless older answers have come in and shown two changes there.
    changes.find((each) => said(each) === "found" && (others(each).length === 0 || fits(each))) ??
    changes.find(({ change }) => change.id === joins) ??
    changes.findLast((each) => !each.change.withdrawn && fits(each)) ??
    changes.find((each) => speakerOf(each.change) === speaker && others(each).length === 0)
  );
}

/** From the arm and the run alone, so that two checkouts give one change the same id. */
function newId(changes: FoldedChange[], { source, arm, run }: Finding): string {
  for (let attempt = 0; ; attempt++) {
    const id = contentHash([source, arm, run, attempt]).slice(0, 10);
    if (changes.every(({ change }) => change.id !== id)) return id;
  }
}
