import { relative } from "node:path";
import { type Decision, GATE_DECISION, type Outcome } from "@drift/analysis/gate/decision";
import { gateOutcomes } from "@drift/analysis/gate/gate-outcomes";
import { InputError } from "@drift/input/input-error";
import { readProjectIfAny } from "@drift/project/load-project";
import { type Block, heading, quote } from "@drift/reports/block";
import { gateReport } from "@drift/reports/gate/gate-report";
import { junit } from "@drift/reports/gate/junit";
import { EXIT, type ExitCode } from "../exit-code.ts";
import { type GateOptions, gateSettings, readOutcomes } from "../gate-options.ts";
import { printReport, writeOutput } from "../print-report.ts";
import { withProjectWriter } from "../with-run-context.ts";

interface Options extends GateOptions {
  base?: string;
  junit?: string;
  github?: boolean;
  failOn: "block" | "inconclusive" | "never";
}

export async function run(options: Options): Promise<ExitCode> {
  const decision = await decide(options).catch(async (error) => {
    // The comment must not go on showing an earlier commit's pass.
    const why = error instanceof InputError ? error.message : "The job's log says why.";
    await tell(options, "inconclusive", [
      heading("Gate: not decided", 1),
      quote("It could not be run.", why),
    ]);
    throw error;
  });
  await printReport(options, decision, () => gateReport(decision));
  if (options.junit) writeOutput(options.junit, junit(decision));
  await tell(options, decision.decision, gateReport(decision));
  if (decision.decision === "block") return options.failOn === "never" ? EXIT.done : EXIT.finding;
  return decision.decision === "inconclusive" && options.failOn === "inconclusive"
    ? EXIT.incomplete
    : EXIT.done;
}

async function decide(options: Options): Promise<Decision> {
  const { outcomes, arm, base } = options;
  if (arm && base) return (await import("../gate-live.ts")).gateLive(arm, base, options);
  if (!outcomes)
    throw new InputError(
      "Give --arm and --base, as in: drift gate --arm triage --base main\nOr give --outcomes.",
    );
  const project = readProjectIfAny(process.cwd());
  const decision = gateOutcomes(readOutcomes(outcomes), gateSettings(project, options).limits);
  await withProjectWriter(project, (writer) => writer.note(GATE_DECISION, decision));
  return decision;
}

async function tell(
  { github, arm, suite, outcomes }: Options,
  decision: Outcome,
  report: Block[],
): Promise<void> {
  if (!github) return;
  const { tellGitHub } = await import("@drift/notify/github/tell-github");
  const { renderMarkdown } = await import("@drift/reports/render-markdown");
  const folder = relative(process.env.GITHUB_WORKSPACE ?? ".", ".");
  const subject = JSON.stringify([folder, arm, suite, outcomes]);
  const problem = await tellGitHub({ subject, decision, markdown: renderMarkdown(report) }, process.env);
  if (problem) console.error(`::warning::${problem}`);
  if (decision === "inconclusive") console.error("::warning::The gate did not pass: it is inconclusive.");
}
