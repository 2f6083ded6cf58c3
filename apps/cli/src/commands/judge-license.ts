import { licenceReport } from "@drift/reports/licence-report";
import { printable } from "@drift/reports/printable";
import { Budget } from "@drift/runner/budget";
import { licenseJudges } from "@drift/trials/license-judges";
import { EXIT, type ExitCode } from "../exit-code.ts";
import { judgedSuite } from "../judged-suite.ts";
import { printReport } from "../print-report.ts";
import type { ReportOptions } from "../report-options.ts";
import { withRunContext } from "../with-run-context.ts";

export async function run(options: ReportOptions & { suite?: string; budget?: number }): Promise<ExitCode> {
  const judged = await judgedSuite(options.suite);
  const budget = new Budget(options.budget ?? judged.project?.budget_usd ?? null);
  const { licences, unfinished } = await withRunContext(judged.project, (context) =>
    licenseJudges(context, { ...judged, budget }),
  );
  if (licences.length > 0)
    await printReport(options, licences, () => licences.flatMap((each) => licenceReport([each])));
  for (const reason of unfinished)
    console.error(`${printable(reason)}\nRun the same command again to go on.`);
  if (licences.some(({ licensed }) => !licensed)) return EXIT.finding;
  return unfinished.length > 0 ? EXIT.incomplete : EXIT.done;
}
