import { regradeRuns } from "@drift/analysis/regrade-runs";
import { readProjectIfAny } from "@drift/project/load-project";
import { readIdentities } from "@drift/records/keyring";
import { openRecords } from "@drift/records/open-records";
import type { RunChoice } from "@drift/records/select-run";
import { selectRuns } from "@drift/records/select-runs";
import { regradeReport } from "@drift/reports/revision-report";
import { EXIT, type ExitCode } from "../exit-code.ts";
import { printReport } from "../print-report.ts";
import { withProjectWriter } from "../with-run-context.ts";

export async function run(options: RunChoice & { json?: boolean }): Promise<ExitCode> {
  const records = openRecords(process.cwd());
  const runs = selectRuns(records, options);
  records.close();
  const identities = readIdentities(process.env);
  const result = await withProjectWriter(readProjectIfAny(process.cwd()), (writer) =>
    regradeRuns(writer, runs, identities),
  );
  await printReport(options, result, () => regradeReport(result));
  return result.locked > 0 ? EXIT.incomplete : EXIT.done;
}
