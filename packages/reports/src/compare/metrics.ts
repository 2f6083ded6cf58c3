import type { Matrix } from "@drift/analysis/compare/compare-all";
import type { Comparison, Contrast, Side, Verdict } from "@drift/analysis/compare/comparison";

const HELP = {
  regressed: "1 if the candidate is shown to be worse.",
  improved: "1 if the candidate is shown to be better.",
  inconclusive: "1 if too few answers were graded to decide.",
  items: "Items graded on both sides.",
  baseline_score: "The baseline's mean score on those items, from 0 to 1.",
  candidate_score: "The candidate's mean score on those items, from 0 to 1.",
  difference: "The candidate's score less the baseline's.",
  difference_low: "The lower end of the difference's 95% interval.",
  difference_high: "The upper end of the difference's 95% interval.",
  relative_difference: "The difference as a share of the baseline's score.",
  p_value: "The paired test's two-sided p-value.",
  q_value: "The p-value after the Benjamini-Hochberg correction.",
  effect_size: "Cohen's h for right-or-wrong scores, or else Hedges' g.",
  regressed_items: "Items whose score fell.",
  improved_items: "Items whose score rose.",
  detectable: "The difference that would be found four times in five.",
  usd_per_correct_difference: "The candidate's US$ a correct answer less the baseline's.",
  tokenizer_usd: "The tokenizer's part of the difference in US$ a thousand answers.",
  verbosity_usd: "Verbosity's part of the difference in US$ a thousand answers.",
  price_usd: "The price's part of the difference in US$ a thousand answers.",
  score: "An arm's mean score, from 0 to 1.",
  score_low: "The lower end of the score's 95% interval.",
  score_high: "The upper end of the score's 95% interval.",
  rank: "One more than the number of arms shown to be better.",
  calls: "Calls made.",
  graded_calls: "Calls that were graded.",
  cached_calls: "Answers that the cache served.",
  spend_usd: "US$ spent.",
  usd_per_correct: "US$ a correct answer.",
  input_tokens: "Tokens sent.",
  output_tokens: "Tokens received, thinking included.",
  latency_median_seconds: "The median time of a call.",
};

type Name = keyof typeof HELP;
type Labels = Record<string, string>;
type Values = Partial<Record<Name, number | boolean | null | undefined>>;

/** Flat figures for a dashboard. What is unknown is left out, and no prompt or answer is in them. */
export interface Series {
  labels: Labels;
  values: Partial<Record<Name, number>>;
}

export function comparisonMetrics(comparison: Comparison): Series[] {
  const { suite, baseline, candidate, verdict, score, cost_split: split } = comparison;
  const shared = sharedLabels(suite, [baseline, candidate]);
  const labels = { ...shared, baseline: baseline.arm, candidate: candidate.arm };
  return [
    series(labels, {
      ...verdictValues(verdict),
      ...contrastValues(score),
      usd_per_correct_difference: comparison.usd_per_correct_difference?.value,
      tokenizer_usd: split?.tokenizer,
      verbosity_usd: split?.verbosity,
      price_usd: split?.price,
    }),
    series({ ...shared, side: "baseline", arm: baseline.arm }, sideValues(baseline)),
    series({ ...shared, side: "candidate", arm: candidate.arm }, sideValues(candidate)),
    ...comparison.subgroups.map((each) =>
      series({ ...labels, subgroup: each.name }, { ...contrastValues(each), q_value: each.q }),
    ),
  ];
}

export function matrixMetrics({ suite, arms, pairs }: Matrix): Series[] {
  const shared = sharedLabels(suite, arms);
  return [
    ...arms.map((side) => series({ ...shared, arm: side.arm }, { ...sideValues(side), rank: side.rank })),
    ...pairs.map(({ baseline, candidate, verdict, score, q }) =>
      series(
        { ...shared, baseline, candidate },
        { ...verdictValues(verdict), ...contrastValues(score), q_value: q },
      ),
    ),
  ];
}

/** The text exposition format, as node_exporter's textfile collector reads it. */
export async function toPrometheus(all: readonly Series[]): Promise<string> {
  const { Gauge, Registry } = await import("prom-client");
  const registry = new Registry();
  const labelNames = [...new Set(all.flatMap(({ labels }) => Object.keys(labels)))];
  for (const [name, help] of Object.entries(HELP) as [Name, string][]) {
    const having = all.filter(({ values }) => name in values);
    if (having.length === 0) continue;
    const gauge = new Gauge({ name: `drift_compare_${name}`, help, labelNames, registers: [registry] });
    for (const { labels, values } of having) gauge.set(labels, values[name] ?? 0);
  }
  return registry.metrics();
}

function sharedLabels(suite: string, sides: readonly Side[]): Labels {
  return { suite, ...(sides.some(({ simulated }) => simulated) && { simulated: "true" }) };
}

function series(labels: Labels, values: Values): Series {
  const known = Object.entries(values).filter(([, value]) => value !== null && value !== undefined);
  return { labels, values: Object.fromEntries(known.map(([name, value]) => [name, Number(value)])) };
}

function verdictValues(verdict: Verdict): Values {
  return {
    regressed: verdict === "regressed",
    improved: verdict === "improved",
    inconclusive: verdict === "inconclusive",
  };
}

function contrastValues(score: Contrast | null): Values {
  if (score === null) return { items: 0 };
  return {
    items: score.items,
    baseline_score: score.baseline.value,
    candidate_score: score.candidate.value,
    difference: score.difference.value,
    difference_low: score.difference.low,
    difference_high: score.difference.high,
    relative_difference: score.relative,
    p_value: score.p,
    effect_size: score.effect?.value,
    regressed_items: score.regressed,
    improved_items: score.improved,
    detectable: score.detectable,
  };
}

function sideValues(side: Side): Values {
  return {
    score: side.score?.value,
    score_low: side.score?.low,
    score_high: side.score?.high,
    calls: side.calls,
    graded_calls: side.graded,
    cached_calls: side.cached.calls,
    spend_usd: side.spend_usd,
    usd_per_correct: side.usd_per_correct,
    input_tokens: side.tokens?.input,
    output_tokens: side.tokens?.output,
    latency_median_seconds: side.latency_ms && side.latency_ms.median / 1000,
  };
}
