import { refusalPool } from "@drift/analysis/labels/answer-pool";
import { concludeAudit } from "@drift/analysis/refusal-audit";
import { readProjectIfAny } from "@drift/project/load-project";
import { auditReport } from "@drift/reports/audit-report";
import { EXIT, type ExitCode } from "../exit-code.ts";
import { gatherLabels, type LabelOptions } from "../gather-labels.ts";
import { printReport } from "../print-report.ts";
import type { ReportOptions } from "../report-options.ts";
import { withProjectWriter } from "../with-run-context.ts";

export async function run(options: LabelOptions & ReportOptions & { show?: boolean }): Promise<ExitCode> {
  const project = readProjectIfAny(process.cwd());
  const none = "The record has no answer that drift's own classifier has read.";
  if (!options.show) await gatherLabels(options, { kind: "refused", project, pool: refusalPool, none });
  if (options.export !== undefined) return EXIT.done;
  const audit = await withProjectWriter(project, concludeAudit);
  if (audit === null) {
    console.error('No answer has been labelled yet. Read some with "drift audit".');
    return EXIT.incomplete;
  }
  await printReport(options, audit, () => auditReport(audit));
  return EXIT.done;
}
