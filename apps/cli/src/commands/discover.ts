import { resolve } from "node:path";
import { InputError } from "@drift/input/input-error";
import { discover } from "@drift/probes/discover/discover";
import type { SearchOptions } from "@drift/probes/discover/discovery";
import { prepareSuiteFile, saveSuite } from "@drift/probes/discover/save-suite";
import { seedGroups } from "@drift/probes/discover/seed-groups";
import type { Panel } from "@drift/probes/discover/stage-asker";
import { readProjectIfAny } from "@drift/project/load-project";
import type { Project } from "@drift/project/project";
import { discoveryReport } from "@drift/reports/discovery-report";
import { counted, dollars } from "@drift/reports/format-number";
import { Budget } from "@drift/runner/budget";
import { requireKeys, requirePrices } from "@drift/runner/ready-arm";
import type { ReadyArm } from "@drift/runner/task";
import { type ArmOptions, resolveArms } from "@drift/trials/resolve-arms";
import { resolveSuite } from "@drift/trials/resolve-suite";
import { withSuiteParams } from "@drift/trials/suite-params";
import { EXIT, type ExitCode } from "../exit-code.ts";
import { printReport } from "../print-report.ts";
import type { ReportOptions } from "../report-options.ts";
import { withRunContext } from "../with-run-context.ts";

interface Options extends ArmOptions, ReportOptions, SearchOptions {
  proposer: string;
  suite?: string;
  save: string;
  budget?: number;
  proposerMaxTokens: number;
  proposerParams?: ArmOptions["params"];
  proposerPrice?: ArmOptions["price"];
}

export async function run(baseline: string, candidate: string, options: Options): Promise<ExitCode> {
  const { save, out, direction, targetPower, alpha, maxCases, batchSize, rounds, repeats } = options;
  const project = readProjectIfAny(process.cwd());
  const { suite } = await resolveSuite(options.suite, project, process.env);
  const panel = await resolvePanel(baseline, candidate, options, project);
  // Whatever is wrong with the seed is said before the proposer is paid.
  withSuiteParams(panel.baseline, { ...suite, items: seedGroups(suite).flat() });
  if (out !== undefined && resolve(out) === resolve(save)) {
    throw new InputError("--out is for the report, and --save for the suite. Give each its own file.");
  }
  prepareSuiteFile(save);

  const { limit } = panel.budget;
  console.error(
    `Trying up to ${counted(rounds * batchSize, "case")}, at 2 to ${4 * repeats + 3} calls each, ${limit === null ? "with no budget" : `within ${dollars(limit)}`}.`,
  );
  const search = { direction, targetPower, alpha, maxCases, batchSize, rounds, repeats };
  const discovery = await withRunContext(project, (context) => discover(context, panel, suite, search));
  const file = discovery.confirmation?.confirmed ? saveSuite(save, discovery) : null;
  await printReport(options, { file, ...discovery }, () => discoveryReport(discovery, file));
  const cutShort = discovery.stopped !== null && discovery.stopped.cause !== "budget";
  return file === null || cutShort ? EXIT.incomplete : EXIT.done;
}

async function resolvePanel(
  first: string,
  second: string,
  options: Options,
  project: Project | null,
): Promise<Panel> {
  const writer = {
    name: options.proposer,
    aide: "proposer",
    baseUrl: options.baseUrl,
    apiKeyEnv: options.apiKeyEnv,
    concurrency: options.concurrency,
    maxTokens: options.proposerMaxTokens,
    params: options.proposerParams,
    price: options.proposerPrice,
  };
  const choices = [{ ...options, name: first }, { ...options, name: second }, writer];
  const arms = await resolveArms(choices, project, process.env, new Date());
  const [baseline, candidate, proposer] = arms as [ReadyArm, ReadyArm, ReadyArm];
  const budget = new Budget(options.budget ?? project?.budget_usd ?? null);
  requireKeys(arms);
  if (budget.limit !== null) {
    requirePrices([baseline, candidate]);
    if (proposer.rate === null) {
      throw new InputError(
        "The proposer has no known price, which a budget needs. Give one, as in --proposer-price 0.25,2.",
      );
    }
  }
  return { baseline, candidate, proposer, budget, simulated: project?.simulated ?? false };
}
