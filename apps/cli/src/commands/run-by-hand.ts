import { latestAudit } from "@drift/analysis/refusal-audit";
import { InputError } from "@drift/input/input-error";
import { chooseArms, loadMonitorSuite, pricedArms } from "@drift/monitor/load-panel";
import { runByHand } from "@drift/monitor/run-by-hand";
import type { Project } from "@drift/project/project";
import { runReport } from "@drift/reports/run-report";
import { sittingSentences, startSentence } from "@drift/reports/sentences/sitting-sentences";
import { requireKeys } from "@drift/runner/ready-arm";
import type { Shard } from "@drift/runner/task";
import { EXIT, type ExitCode } from "../exit-code.ts";
import { printReport } from "../print-report.ts";
import { withRunContext } from "../with-run-context.ts";

export interface HandOptions {
  run?: string;
  arm?: string[];
  new?: boolean;
  sittings?: number;
  gap?: number;
  shard?: Shard;
}

export async function run(project: Project, options: HandOptions): Promise<ExitCode> {
  const { sittings = 1, shard } = options;
  if (project.repeats % sittings !== 0) {
    throw new InputError(
      `--sittings must divide the ${project.repeats} repeats equally. Try --sittings ${project.repeats}.`,
    );
  }
  const chosen = chooseArms(project, options.arm);
  const suite = await loadMonitorSuite(project, process.env);
  const arms = await pricedArms(project, chosen, process.env, new Date());
  requireKeys(arms);

  const { results, summary, audit } = await withRunContext(project, async (context) => ({
    audit: latestAudit(context.writer.records),
    ...(await runByHand(context, project, {
      ...{ suite, arms, sittings, shard, run: options.run, fresh: options.new, gapMs: options.gap },
      onStart: (start) => console.error(startSentence(start)),
    })),
  }));
  const unfinished = results.filter(({ state }) => state !== "made");
  if (summary) await printReport({}, summary, () => runReport(summary, audit));
  if (unfinished.length === 0) return EXIT.done;
  for (const line of sittingSentences(unfinished)) console.error(line);
  console.error(
    "What was answered is stored. Run the same command again to go on, or add --new to start another run.",
  );
  return EXIT.incomplete;
}
