import type { Entry } from "@drift/records/entry-kind";
import type { Change, ChangeEvent, Finding, Withdrawal } from "../change.ts";
import { SIGNALS } from "../verdict/judgement.ts";
import { type Statement, speakerOf } from "./statement.ts";

export interface FoldedChange {
  change: Change;
  /** Each speaker's last line. */
  standing: Map<string, Statement>;
}

/** Each change as its lines leave it, in the order in which they were found. */
export function foldChanges(lines: Entry<Statement>[]): FoldedChange[] {
  const folded = new Map<string, FoldedChange>();
  for (const line of lines) {
    const known = folded.get(line.id);
    if (known) {
      known.change = advance(known, line);
    } else if (line.says === "found") {
      const { id, at, run, finding } = line;
      const history: ChangeEvent[] = [{ event: "found", run, at }];
      const change = { id, ...finding, found_at: at, updated_at: at, withdrawn: null, evidence: [], history };
      folded.set(id, { change, standing: new Map([[speakerOf(line), line]]) });
    }
  }
  return [...folded.values()];
}

function advance({ change, standing }: FoldedChange, line: Entry<Statement>): Change {
  const isNew = standing.get(speakerOf(line))?.says !== "found";
  standing.set(speakerOf(line), line);
  const statements = [...standing.values()];
  const findings = statements.flatMap((each) => (each.says === "found" ? [each.finding] : []));
  const confirmed =
    findings.length > 0 &&
    (findings.length > 1 || findings.some((each) => each.confirmed) || statements.some(isConfirming));
  const withdrawn = confirmed ? null : withdrawal(statements, findings, change, line);
  const events = {
    restored: change.withdrawn !== null && withdrawn === null,
    evidence: line.says === "found" && isNew && findings.length > 1,
    confirmed: confirmed && !change.confirmed,
    withdrawn: withdrawn !== null && change.withdrawn === null,
  };
  const news = (["restored", "evidence", "confirmed", "withdrawn"] as const).filter((name) => events[name]);
  return {
    ...change,
    ...combine(findings),
    confirmed,
    withdrawn,
    updated_at: line.at,
    history: [...change.history, ...news.map((event) => ({ event, run: line.run, at: line.at }))],
  };
}

function isConfirming({ says }: Statement): boolean {
  return says === "confirms";
}

function withdrawal(
  statements: Statement[],
  findings: Finding[],
  change: Change,
  line: Statement,
): Withdrawal | null {
  if (findings.length === 0) {
    const retracted = line.says === "retracts" ? { cause: line.cause, run: line.run, note: line.note } : null;
    return change.withdrawn ?? retracted;
  }
  const against = statements.find(({ says }) => says === "contradicts");
  return against ? { cause: "not_repeated", run: against.run, note: null } : null;
}

/** With no finding left, a change keeps the figures it was last announced with. */
function combine(findings: Finding[]): Partial<Change> {
  const [first, ...evidence] = findings;
  if (first === undefined) return { evidence };
  return {
    ...first,
    signals: SIGNALS.filter((name) => findings.some(({ signals }) => signals.includes(name))),
    direction: findings.find(({ direction }) => direction !== "different")?.direction ?? "different",
    evidence,
  };
}
