import { GATE_SELF_TEST, type SelfTest, selfTest } from "@drift/analysis/gate/self-test";
import { InputError } from "@drift/input/input-error";
import { CONFIG_FILE, loadProject, readProjectIfAny } from "@drift/project/load-project";
import { selfTestReport } from "@drift/reports/gate/gate-report";
import { askForGate, planGate } from "@drift/trials/gate/ask-for-gate";
import { findArm } from "@drift/trials/gate/read-sides";
import { resolveSuite } from "@drift/trials/resolve-suite";
import { describePlan } from "../ask-models.ts";
import { EXIT, type ExitCode } from "../exit-code.ts";
import { type GateOptions, gateSettings, readOutcomes } from "../gate-options.ts";
import { printReport } from "../print-report.ts";
import { withRunContext } from "../with-run-context.ts";

type Options = GateOptions & { passes: number };

export async function run(options: Options): Promise<ExitCode> {
  const { arm, outcomes } = options;
  const tests = outcomes ? fromFile(outcomes, options) : arm && (await live(arm, options));
  if (!tests) throw new InputError("Give --arm, as in: drift gate aa --arm triage\nOr give --outcomes.");
  await printReport(options, tests, () => selfTestReport(tests));
  return tests.every((test) => test.prospect !== null) ? EXIT.done : EXIT.incomplete;
}

function fromFile(file: string, options: Options): SelfTest[] {
  const { limits, repeats } = gateSettings(readProjectIfAny(process.cwd()), options);
  return readOutcomes(file).armRuns.map((answers) => selfTest(answers, repeats, limits));
}

async function live(id: string, options: Options): Promise<SelfTest[]> {
  const { env } = process;
  const project = loadProject(process.cwd());
  const { limits, repeats } = gateSettings(project, options);
  const arm = findArm(project, id, CONFIG_FILE, "");
  const named = await resolveSuite(options.suite, project, env);
  const plan = await planGate(project, named, [arm], options.passes * repeats, { env, now: new Date() });
  console.error(describePlan(plan));
  return withRunContext(project, async (context) => {
    const { sides, judges, notes } = await askForGate(context, plan, () => context.writer.records);
    for (const note of notes) console.error(note);
    const tests = sides.map((answers) => selfTest(answers, repeats, limits, judges));
    for (const test of tests) context.writer.note(GATE_SELF_TEST, test);
    return tests;
  });
}
