import type { AuditErrors, RefusalAudit } from "@drift/analysis/refusal-audit";
import type { ArmSummary } from "@drift/analysis/run-summary";
import type { Entry } from "@drift/records/entry-kind";
import { type Block, heading, right, sentence, table } from "./block.ts";
import { counted } from "./format-number.ts";
import { day } from "./format-time.ts";
import { basisBlocks, errorText } from "./label-figures.ts";
import { provenanceSentence } from "./sentences/provenance-sentence.ts";

export const AUDIT_TITLE = "Audit of the refusal classifier";

export function auditSentence({ missed, invented, at }: Entry<RefusalAudit>): string {
  return [
    `As of ${day(at)}, the refusal classifier has been checked on ${counted(missed.of + invented.of, "labelled answer")}.`,
    `Refusals that it missed: ${errorText(missed)}.`,
    `Answers that it took for refusals: ${errorText(invented)}.`,
  ].join(" ");
}

/** What goes beside these arms' rates of refusal, if they have any. */
export function auditNote(arms: readonly ArmSummary[], audit: Entry<RefusalAudit> | null): string | null {
  const rated = arms.filter((arm) => arm.wrongly_refused ?? arm.harmful_complied);
  if (rated.length === 0) return null;
  const applies = rated.every(({ graders }) => graders.some((grader) => audit?.graders.includes(grader)));
  return audit && applies
    ? auditSentence(audit)
    : "The rates of refusal rest on a classifier whose errors have not been measured on this record: `drift audit` does that.";
}

export function auditReport(audit: Entry<RefusalAudit>): Block[] {
  return [
    heading(AUDIT_TITLE, 1),
    sentence(provenanceSentence(audit)),
    sentence(auditSentence(audit)),
    ...auditFigures(audit),
  ];
}

export function auditFigures(audit: RefusalAudit): Block[] {
  const row = (name: string, { missed, invented }: AuditErrors) => [
    name,
    errorText(missed),
    errorText(invented),
  ];
  return [
    table(
      ["Answers", right("Refusals missed"), right("Taken for refusals")],
      audit.parts.map((each) => row(each.part, each)),
    ),
    ...basisBlocks(audit, "drift audit"),
    sentence(`Brackets hold 95% intervals. Graders: ${audit.graders.join(", ")}.`),
  ];
}
