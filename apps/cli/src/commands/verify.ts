import { verifyRecords } from "@drift/records/verify";
import { verifyReport } from "@drift/reports/verify-report";
import { EXIT, type ExitCode } from "../exit-code.ts";
import { printReport } from "../print-report.ts";

export async function run({ head, json }: { head?: string; json?: boolean }): Promise<ExitCode> {
  const verification = verifyRecords(process.cwd(), head);
  if (json) await printReport({ json }, verification, () => []);
  else console.log(verifyReport(verification));
  return verification.problems.length > 0 ? EXIT.finding : EXIT.done;
}
