import type { ArmRun } from "@drift/records/arm-run";
import type { Call } from "@drift/records/call";
import { pairingKey } from "@drift/records/stored-suite";
import { bootstrapMean } from "@drift/stats/bootstrap-mean";
import type { Interval } from "@drift/stats/interval";
import { mean, sum } from "@drift/stats/mean";
import { known, latency, tally } from "../summary/arm-figures.ts";
import type { Side } from "./comparison.ts";
import { answersCost } from "./cost-per-correct.ts";
import { answersByItem, type ItemAnswers } from "./pair-items.ts";
import type { Source } from "./source.ts";
import { resamplesFor, toUnits } from "./units.ts";

const MOST_MODELS = 5;

export function describeSide({ answers, stopped }: Source, multiplier: number): Side {
  const { run, arm, calls, cost_usd } = answers;
  const replies = calls.filter((call) => call.outcome !== "failed");
  const failures = calls.filter((call) => call.outcome === "failed");
  const graded = calls.filter((call) => typeof call.grade?.passed === "boolean");
  const right = graded.filter((call) => call.grade?.passed).length;
  const cut_off = replies.filter((call) => call.outcome === "cut_off").length;
  const cached = known(calls, (call) => call.cached_from);
  const cost = answersCost(calls);
  return {
    run: run.run,
    arm: arm.id,
    model: arm.settings?.model ?? null,
    served_models: tally(known(replies, (call) => call.served_model))
      .slice(0, MOST_MODELS)
      .map(([id]) => id),
    simulated: run.simulated,
    imported: run.origin === "import",
    repeats: arm.repeats,
    calls: calls.length,
    graded: graded.length,
    cut_off,
    unjudged: replies.length - graded.length - cut_off,
    failed: failures.length,
    failures: tally(failures.map((call) => call.cause ?? ("unknown" as const))).map(([cause, calls]) => ({
      cause,
      calls,
    })),
    stopped: stopped ?? null,
    cached: { calls: cached.length, runs: [...new Set(cached)] },
    ...rates(answers),
    spend_usd: cost_usd === null || replies.length === 0 ? null : cost_usd * multiplier,
    usd_per_correct: cost === null || right === 0 ? null : (cost * multiplier) / right,
    tokens: totalTokens(replies),
    latency_ms: latency(known(replies, (call) => call.latency_ms)),
  };
}

function rates(answers: ArmRun): Pick<Side, "score" | "passed"> {
  const byItem = answersByItem(answers);
  const units = toUnits(
    answers.suite.items.flatMap((item) => {
      const own = byItem.get(pairingKey(item));
      return own?.graded ? [{ item, own }] : [];
    }),
  );
  const over = (read: (own: ItemAnswers) => number): Interval | null =>
    bootstrapMean(
      units.map((unit) => mean(unit.map(({ own }) => read(own))) ?? 0),
      { resamples: resamplesFor(units.length) },
    );
  return { score: over(({ score }) => score ?? 0), passed: over(({ right, graded }) => right / graded) };
}

export function totalTokens(replies: Call[]): Side["tokens"] {
  const [input, output] = [
    known(replies, (call) => call.usage?.input),
    known(replies, (call) => call.usage?.output),
  ];
  const complete = replies.length > 0 && input.length === replies.length && output.length === replies.length;
  return complete ? { input: sum(input), output: sum(output) } : null;
}
