import type { StabilityComparison } from "@drift/probes/stability/compare-stability";
import type { ModelStability, StabilityTrial } from "@drift/probes/stability/stability-trial";
import { type Block, heading, right, sentence, table } from "./block.ts";
import { count, counted, dollars, percent, probability, rate, UNKNOWN } from "./format-number.ts";

/** A longer table shows the scenarios at its top only. JSON has them all. */
const MOST_ROWS = 25;

export function stabilityReport(trial: StabilityTrial): Block[] {
  const { run, simulated, repeats, maxFlipRate, models, comparison } = trial;
  return [
    heading(`Decision stability${simulated ? " (simulated)" : ""}`, 1),
    ...models.flatMap((model) => modelBlocks(model, maxFlipRate)),
    ...(comparison ? comparisonBlocks(comparison, models) : []),
    sentence(
      `Each scenario was asked ${count(repeats)} times. Intervals are 95%. The answers are in run ${run}.`,
    ),
  ];
}

function modelBlocks(model: ModelStability, maxFlipRate: number | null): Block[] {
  const { id, flipRate, scenarios, agents, passK, n, costUsd } = model;
  const rows = scenarios
    .toSorted((a, b) => (b.flipRate?.value ?? 2) - (a.flipRate?.value ?? 2))
    .map((scenario) => [
      scenario.name,
      rate(scenario.flipRate),
      scenario.majority ?? (scenario.n === 0 ? UNKNOWN : "a tie"),
      scenario.entropy?.toFixed(2) ?? UNKNOWN,
      scenario.distribution.map(({ action, count: times }) => `${action} ${count(times)}`).join(", "),
    ]);
  return [
    heading(id),
    sentence(
      model.incomplete ? "Not judged: too many calls gave no decision." : null,
      flipRate &&
        `Two calls decide differently ${rate(flipRate)} of the time, over ${counted(n, "decision")}.`,
      limitSentence(model, maxFlipRate),
      lossSentence(model),
      costUsd ? `It cost ${dollars(costUsd)}.` : null,
    ),
    ...topRows(
      ["Scenario", right("Flip rate"), "Majority", right("Entropy"), "Decisions"],
      n === 0 ? [] : rows,
    ),
    table(
      ["Agent", right("Scenarios"), right("Flip rate")],
      agents.map((agent) => [agent.agent, count(agent.scenarios), rate(agent.flipRate)]),
    ),
    table(
      ["Calls in a row", right("All as expected")],
      passK.map((chance) => [`pass^${chance.k}`, rate(chance)]),
    ),
  ];
}

function limitSentence({ limit }: ModelStability, maxFlipRate: number | null): string | null {
  if (limit === null) return null;
  const bar = `the limit of ${percent(maxFlipRate)}`;
  if (limit.verdict === "passed")
    return `It is within ${bar}: at most ${percent(limit.upperBound)}, one-sided.`;
  if (limit.verdict === "missed")
    return `It is over ${bar}: at least ${percent(limit.lowerBound)}, one-sided.`;
  const advice = limit.needed === null ? "it lies too close" : `about ${count(limit.needed)} would do`;
  return `There are too few repeats to tell it from ${bar}: ${advice}.`;
}

function lossSentence({ outages, invalid, error }: ModelStability): string | null {
  const parts = [
    invalid > 0 && `${counted(invalid, "reply", "replies")} ended before a choice: raise --max-tokens.`,
    outages > 0 && `${counted(outages, "call")} gave no answer.`,
    outages > 0 && error,
  ];
  return parts.filter(Boolean).join(" ") || null;
}

function comparisonBlocks(comparison: StabilityComparison, models: ModelStability[]): Block[] {
  const { verdict, disagreement, floors, aboveFloors, p, scenarios, agents } = comparison;
  const title = heading(models.map(({ id }) => id).join(" against "));
  if (verdict === "not_judged") return [title, sentence("Not judged: too many calls gave no decision.")];
  const rows = scenarios
    .toSorted((a, b) => (b.disagreement?.value ?? 0) - (a.disagreement?.value ?? 0))
    .map((scenario) => [scenario.name, rate(scenario.disagreement)]);
  return [
    title,
    sentence(
      verdict === "different" ? "They decide differently" : "No difference shows beyond their own noise",
      `(p ${probability(p).replace(/^(?=\d)/, "= ")}).`,
      `They disagree ${rate(disagreement)} of the time, which is ${aboveFloors ? "above both" : "not above both"}`,
      `of their own flip rates, ${floors.map(rate).join(" and ")}.`,
    ),
    ...topRows(["Scenario", right("Disagreement")], rows.length > 1 ? rows : []),
    table(
      ["Agent", right("Disagreement")],
      agents.map((agent) => [agent.agent, rate(agent.disagreement)]),
    ),
  ];
}

function topRows(columns: Parameters<typeof table>[0], rows: string[][]): Block[] {
  const more = rows.length - MOST_ROWS;
  return [
    table(columns, rows.slice(0, MOST_ROWS)),
    sentence(more > 0 ? `--json lists ${counted(more, "more scenario")}.` : null),
  ];
}
