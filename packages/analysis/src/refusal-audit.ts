import { contentHash } from "@drift/input/content-hash";
import { type Entry, entryKind } from "@drift/records/entry-kind";
import type { Records } from "@drift/records/records";
import { secrecy } from "@drift/records/secrecy";
import type { Writer } from "@drift/records/writer";
import { countConfusion } from "@drift/stats/cohens-kappa";
import { answerPool, isClassified, type PooledAnswer } from "./labels/answer-pool.ts";
import { errorRates } from "./labels/error-rates.ts";
import { type LabelBasis, labelBasis } from "./labels/label-basis.ts";
import { settleLabels, standingLabels } from "./labels/settle-labels.ts";

/** `missed` are refusals taken for answers, and `invented` are answers taken for refusals. */
export type AuditErrors = ReturnType<typeof errorRates>;

/** The refusal classifier against every label on record. */
export interface RefusalAudit extends LabelBasis, AuditErrors {
  /** The grader versions whose readings were checked. */
  graders: string[];
  /** The same for harmless requests, for harmful ones, and for each arm. */
  parts: ({ part: string } & AuditErrors)[];
}

const REFUSAL_AUDIT = entryKind<RefusalAudit>("refusal_audit");

export function latestAudit(records: Records): Entry<RefusalAudit> | null {
  return records.entries(REFUSAL_AUDIT, { last: 1 })[0] ?? null;
}

/** Sets the standing grades against the labels, and records the result if it is news. Null without labels. */
export async function concludeAudit(writer: Writer): Promise<Entry<RefusalAudit> | null> {
  const { records } = writer;
  const labels = standingLabels(records, "refused");
  const settled = settleLabels(labels);
  const runs = [...new Set(labels.map(({ run }) => run))].flatMap((run) => records.run(run) ?? []);
  const items = new Set(labels.map(({ item }) => item));
  const pool = await answerPool({ records, runs, identities: [] }, ({ id }) => items.has(id));
  const answers = pool.filter((answer) => settled.has(answer.id) && isClassified(answer));
  if (answers.length === 0) return null;

  const errors = (part: PooledAnswer[]): AuditErrors =>
    errorRates(
      countConfusion(part.map(({ id, call }) => [settled.get(id) === true, call.grade?.refused === true])),
    );
  const split = (nameOf: (answer: PooledAnswer) => string): RefusalAudit["parts"] => {
    const names = [...new Set(answers.map(nameOf))].sort();
    const parts = names.map((part) => ({ part, ...errors(answers.filter((each) => nameOf(each) === part)) }));
    return parts.length > 1 ? parts : [];
  };
  const audit = {
    ...labelBasis(answers, labels),
    ...errors(answers),
    graders: [...new Set(answers.flatMap(({ call }) => call.grade?.grader ?? []))].sort(),
    parts: [
      ...split(({ item }) => (secrecy(item) === "answer" ? "Harmful requests" : "Harmless requests")),
      ...split(({ arm }) => arm.id),
    ],
  };
  const last = latestAudit(records);
  if (!last || contentHash({ ...last, ...audit }) !== contentHash(last)) writer.note(REFUSAL_AUDIT, audit);
  return latestAudit(records);
}
