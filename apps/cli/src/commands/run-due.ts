import { readStatus } from "@drift/monitor/read-status";
import { runDue } from "@drift/monitor/run-due";
import type { Project } from "@drift/project/project";
import { dueReport } from "@drift/reports/due-report";
import { sittingSentences } from "@drift/reports/sentences/sitting-sentences";
import type { Shard } from "@drift/runner/task";
import { EXIT, type ExitCode } from "../exit-code.ts";
import { printReport } from "../print-report.ts";
import { withRunContext } from "../with-run-context.ts";

export async function run(project: Project, { shard }: { shard?: Shard }): Promise<ExitCode> {
  const [result, status] = await withRunContext(
    project,
    async (context) =>
      [
        await runDue(context, project, { shard }),
        readStatus(context.writer.records, project, new Date()),
      ] as const,
  );
  await printReport({}, result, () => dueReport(result, status));
  const stopped = result.sittings.filter(({ state }) => state === "stopped");
  for (const line of [...sittingSentences(stopped), ...result.warnings]) console.error(line);
  return result.ok ? EXIT.done : EXIT.incomplete;
}
