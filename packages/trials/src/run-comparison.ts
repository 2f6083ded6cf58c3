import { recordedSource, type Source, TRIAL_DISCLOSURES, TRIAL_PRICES } from "@drift/analysis/compare/source";
import type { RunContext } from "@drift/runner/task";
import type { ComparisonPlan } from "./plan-comparison.ts";
import { runTrial, type Trial } from "./run-trial.ts";

/** Asks every side, and records what a report must disclose, so that `drift diff` says the same later. */
export async function runComparison(
  context: RunContext,
  plan: ComparisonPlan,
): Promise<{ run: string; sources: Source[]; sides: Trial["sides"] }> {
  const { writer } = context;
  const { run, resumed, sides } = await runTrial(context, plan);
  const disclosures = [
    ...plan.disclosures,
    ...sides
      .filter(({ dropped }) => dropped.length > 0)
      .map(
        ({ answers, dropped }) =>
          `${answers.arm.id} was asked without the suite's ${dropped.join(", ")}, which its API rejects.`,
      ),
    ...(resumed
      ? [`The run began at ${writer.records.run(run)?.started_at}, stopped short and was resumed.`]
      : []),
  ];
  if (disclosures.length > 0) writer.note(TRIAL_DISCLOSURES, { run, disclosures });
  const prices = plan.sides.flatMap(({ arm: { id, rate } }) =>
    rate ? [{ arm: id, input: rate.input, output: rate.output }] : [],
  );
  if (prices.length > 0) writer.note(TRIAL_PRICES, { run, prices });
  return { run, sides, sources: sides.map(({ answers }) => recordedSource(writer.records, answers)) };
}
