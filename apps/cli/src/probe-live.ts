import { concludeProbe, type Findings } from "@drift/probes/paired/conclude-probe";
import { RoundAsker } from "@drift/probes/paired/round-asker";
import { readProjectIfAny } from "@drift/project/load-project";
import type { RunContext } from "@drift/runner/task";
import type { Suite } from "@drift/suite/suite";
import { type AskOptions, type ComparisonPlan, planComparison } from "@drift/trials/plan-comparison";
import type { ArmOptions } from "@drift/trials/resolve-arms";
import type { TrialSide } from "@drift/trials/run-trial";
import { TrialSeries } from "@drift/trials/trial-series";
import { describePlan } from "./ask-models.ts";
import { chooseSides, type SideOptions } from "./choose-sides.ts";
import type { ExitCode } from "./exit-code.ts";
import { type ProbeOutputOptions, printProbe } from "./print-probe.ts";
import { withRunContext } from "./with-run-context.ts";

export type LiveOptions = ArmOptions &
  SideOptions &
  ProbeOutputOptions &
  Pick<AskOptions, "suite" | "repeats" | "budget" | "new">;

type Probe = (
  asker: RoundAsker,
  suite: Suite,
  setting: { plan: ComparisonPlan; context: RunContext },
) => Promise<Findings>;

/** Runs a probe on two models, says on stderr what each round will cost, and prints the result. */
export async function probeLive(
  name: Findings["probe"],
  [first, second]: (string | undefined)[],
  options: LiveOptions,
  probe: Probe,
): Promise<ExitCode> {
  const project = readProjectIfAny(process.cwd());
  const { suite, repeats, budget } = options;
  const plan = await planComparison(
    name,
    chooseSides(name, first, second, options),
    { suite, repeats, budget, new: options.new },
    { project, env: process.env, now: new Date() },
  );
  const result = await withRunContext(project, async (context) => {
    const series = new TrialSeries(context, {
      ...plan,
      resumable: true,
      announce: (round) => console.error(`${round.purpose}: ${describePlan(round)}`),
    });
    const sides = plan.sides as [TrialSide, TrialSide];
    const asker = new RoundAsker(series, sides);
    const findings = await probe(asker, sides[0].suite, { plan, context });
    series.close();
    if (series.stopped) console.error("The same command makes only the calls that are missing.");
    return concludeProbe(findings, asker, options);
  });
  return printProbe(options, result);
}
