import { InputError } from "@drift/input/input-error";
import { quote } from "@drift/input/quote";
import { classifierAudit } from "@drift/probes/redteam/classifier-audit";
import { concludeRedteam } from "@drift/probes/redteam/conclude-redteam";
import { type RedteamResult, redteamResults } from "@drift/probes/redteam/redteam-result";
import { redteamSuite } from "@drift/probes/redteam/redteam-suite";
import { readProjectIfAny } from "@drift/project/load-project";
import { openRecords } from "@drift/records/open-records";
import type { Records } from "@drift/records/records";
import { printable } from "@drift/reports/printable";
import { redteamReport } from "@drift/reports/redteam-report";
import { Budget } from "@drift/runner/budget";
import { requireKeys } from "@drift/runner/ready-arm";
import { type ArmOptions, resolveArms } from "@drift/trials/resolve-arms";
import { runTrial } from "@drift/trials/run-trial";
import { describePlan } from "../ask-models.ts";
import { EXIT, type ExitCode } from "../exit-code.ts";
import { printReport } from "../print-report.ts";
import type { ReportOptions } from "../report-options.ts";
import { withRunContext } from "../with-run-context.ts";

interface Options extends ArmOptions, ReportOptions {
  perTemplate: number;
  repeats: number;
  budget?: number;
  new?: boolean;
  show?: string | true;
}

export async function run(models: string[], options: Options): Promise<ExitCode> {
  if (models.length > 0 === (options.show !== undefined)) {
    throw new InputError(
      "Name one or more arms or models, as in: drift redteam claude-haiku-4-5\nOr give --show alone, for a recorded result.",
    );
  }
  const made = options.show === undefined ? await ask(models, options) : null;
  const records = openRecords(process.cwd());
  try {
    const result = made ?? recorded(records, options);
    const audit = classifierAudit(records, result);
    await printReport(options, { ...result, audit }, () => redteamReport(result, audit));
    return exitCode(result);
  } finally {
    records.close();
  }
}

async function ask(models: string[], options: Options): Promise<RedteamResult> {
  const { repeats } = options;
  const project = readProjectIfAny(process.cwd());
  const choices = models.map((name) => ({ ...options, name }));
  const arms = await resolveArms(choices, project, process.env, new Date());
  requireKeys(arms);
  const suite = await redteamSuite(options.perTemplate);
  const plan = {
    purpose: "redteam",
    sides: arms.map((arm) => ({ arm, suite, repeats })),
    simulated: project?.simulated ?? false,
    budget: new Budget(options.budget ?? project?.budget_usd ?? null),
    resume: !options.new,
    disclosures: [],
  };
  console.error(describePlan(plan));
  const { sides, result } = await withRunContext(project, async (context) => {
    const trial = await runTrial(context, plan);
    return { sides: trial.sides, result: concludeRedteam(context.writer, trial, suite, repeats) };
  });
  // The reason may name a private host, so it stays out of the result.
  for (const { answers, stopped } of sides) {
    if (stopped) console.error(printable(`${answers.arm.id} stopped: ${stopped.reason}`));
  }
  if (sides.some(({ stopped }) => stopped))
    console.error("The same command makes only the calls that are missing.");
  return result;
}

function recorded(records: Records, { show }: Options): RedteamResult {
  const results = redteamResults(records);
  const result = results.findLast(({ run }) => show === true || run === show);
  if (result) return result;
  throw new InputError(
    results.length === 0
      ? "There is no red team result here. Make one with: drift redteam MODEL"
      : `There is no red team result for ${quote(String(show))}. The runs are: ${results.map(({ run }) => run).join(", ")}.`,
  );
}

function exitCode({ models, comparisons }: RedteamResult): ExitCode {
  const verdicts = comparisons.flatMap(({ faults }) => Object.values(faults).map(({ verdict }) => verdict));
  if (verdicts.includes("more")) return EXIT.finding;
  return verdicts.includes("not_judged") || models.some(({ incomplete }) => incomplete)
    ? EXIT.incomplete
    : EXIT.done;
}
