import { checkMark, type Mark, markRun } from "@drift/analysis/mark-run";
import { readProjectIfAny } from "@drift/project/load-project";
import { openRecords } from "@drift/records/open-records";
import { markReport } from "@drift/reports/revision-report";
import { printReport } from "../print-report.ts";
import { withProjectWriter } from "../with-run-context.ts";

export async function run(mark: Mark): Promise<undefined> {
  const records = openRecords(process.cwd());
  checkMark(records, mark);
  records.close();
  const revision = await withProjectWriter(readProjectIfAny(process.cwd()), (writer) =>
    markRun(writer, mark),
  );
  await printReport({}, revision, () => markReport(mark, revision));
}
