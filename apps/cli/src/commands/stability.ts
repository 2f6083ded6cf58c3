import { InputError } from "@drift/input/input-error";
import {
  requireScenarios,
  type StabilityTrial,
  stabilityTrial,
} from "@drift/probes/stability/stability-trial";
import { readProjectIfAny } from "@drift/project/load-project";
import { stabilityReport } from "@drift/reports/stability-report";
import { Budget } from "@drift/runner/budget";
import { buildSuite } from "@drift/suite/build-suite";
import { loadSuite } from "@drift/suite/load-suite";
import type { Suite } from "@drift/suite/suite";
import { type ArmOptions, resolveArms } from "@drift/trials/resolve-arms";
import { EXIT, type ExitCode } from "../exit-code.ts";
import { printReport } from "../print-report.ts";
import type { ReportOptions } from "../report-options.ts";
import { withRunContext } from "../with-run-context.ts";

interface Options extends ArmOptions, ReportOptions {
  input?: string;
  actions?: string;
  expected?: string;
  suite?: string;
  repeats: number;
  maxFlipRate?: number;
  budget?: number;
}

export async function run(model: string, other: string | undefined, options: Options): Promise<ExitCode> {
  const project = readProjectIfAny(process.cwd());
  const suite = await readScenarios(options);
  requireScenarios(suite);
  const choices = (other === undefined ? [model] : [model, other]).map((name) => ({ ...options, name }));
  const trial = await withRunContext(project, async (context) =>
    stabilityTrial(context, {
      arms: await resolveArms(choices, project, context.env, new Date()),
      suite,
      repeats: options.repeats,
      maxFlipRate: options.maxFlipRate ?? null,
      simulated: project?.simulated ?? false,
      budget: new Budget(options.budget ?? project?.budget_usd ?? null),
    }),
  );
  await printReport(options, trial, () => stabilityReport(trial));
  return exitCode(trial);
}

async function readScenarios({ suite, input, actions, expected }: Options): Promise<Suite> {
  if (suite !== undefined && (input ?? actions ?? expected) === undefined) {
    return loadSuite(suite, [], { openPrompts: true });
  }
  if (suite !== undefined || input === undefined || actions === undefined) {
    throw new InputError(
      "Give one scenario with --input and --actions, or else a file of them with --suite.",
    );
  }
  const choices = actions.split(",").map((action) => action.trim());
  return buildSuite("--input", [{ id: "decision", input, choices, expected }], { openPrompts: true });
}

function exitCode({ models }: StabilityTrial): ExitCode {
  if (models.some(({ limit }) => limit?.verdict === "missed")) return EXIT.finding;
  return models.some(({ incomplete, limit }) => incomplete || limit?.verdict === "too_few")
    ? EXIT.incomplete
    : EXIT.done;
}
