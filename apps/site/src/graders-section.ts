import { LICENCE } from "@drift/analysis/judges/licence";
import { latestAudit } from "@drift/analysis/refusal-audit";
import { AUDIT_TITLE, auditFigures, auditSentence } from "@drift/reports/audit-report";
import {
  judgeHistories,
  licenceFigures,
  licenceSentence,
  licenceTitle,
  standing,
} from "@drift/reports/licence-report";
import type { Section } from "./section.ts";

/** Judges' licences and the refusal audit. Neither holds a prompt, a rubric or an answer. */
export const GRADERS_SECTION: Section = {
  title: "Judges",
  folder: "judges",
  lead: "A grader can be wrong too. These are the judges and the refusal classifier, set against labelled answers.",
  pages(records) {
    const licences = judgeHistories(records.entries(LICENCE)).map((history) => {
      const licence = standing(history);
      const { model, rubric_hash, simulated, imported } = licence;
      const texts = { title: licenceTitle(licence), summary: licenceSentence(licence) };
      return {
        id: `${model}-${rubric_hash}`,
        ...texts,
        blocks: licenceFigures(history),
        simulated,
        imported,
      };
    });
    const audit = latestAudit(records);
    if (audit === null) return licences;
    const { simulated, imported } = audit;
    const texts = { title: AUDIT_TITLE, summary: auditSentence(audit) };
    return [...licences, { id: "refusals", ...texts, blocks: auditFigures(audit), simulated, imported }];
  },
};
