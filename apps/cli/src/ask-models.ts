import type { Source } from "@drift/analysis/compare/source";
import { readProjectIfAny } from "@drift/project/load-project";
import { counted, dollars } from "@drift/reports/format-number";
import { estimateCost } from "@drift/runner/call-cost";
import { type AskOptions, type ComparisonPlan, planComparison } from "@drift/trials/plan-comparison";
import type { ArmChoice } from "@drift/trials/resolve-arms";
import { runComparison } from "@drift/trials/run-comparison";
import { withRunContext } from "./with-run-context.ts";

/** Makes the calls of `compare` and `matrix`, and says on stderr what they will cost and where they are kept. */
export async function askModels(
  purpose: string,
  choices: ArmChoice[],
  options: AskOptions,
): Promise<Source[]> {
  const project = readProjectIfAny(process.cwd());
  const plan = await planComparison(purpose, choices, options, {
    project,
    env: process.env,
    now: new Date(),
  });
  console.error(describePlan(plan));
  const { run, sources } = await withRunContext(project, (context) => runComparison(context, plan));
  const resume = sources.some(({ stopped }) => stopped)
    ? " The same command makes only the calls that are missing."
    : "";
  console.error(`The answers are in records/, as run ${run}.${resume}`);
  return sources;
}

export function describePlan({ sides }: ComparisonPlan): string {
  let [calls, cost] = [0, 0];
  for (const { arm, suite, repeats } of sides) {
    calls += suite.items.length * repeats;
    cost += (estimateCost(suite.items, arm) ?? Number.NaN) * repeats;
  }
  const scored = sides.some(({ suite }) =>
    suite.items.some(({ scoring }) => scoring === "llm_judge" || scoring === "semantic"),
  );
  return `Making up to ${counted(calls, "call")}, ${Number.isNaN(cost) ? "at an unknown cost" : `for about ${dollars(cost)}`}.${scored ? " The scoring model's calls come on top." : ""}`;
}
