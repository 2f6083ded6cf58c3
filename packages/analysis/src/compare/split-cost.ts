import type { Price } from "@drift/providers/provider";
import type { Call } from "@drift/records/call";
import type { ArmSettings } from "@drift/records/run";
import { leastSquares } from "@drift/stats/least-squares";
import { sum } from "@drift/stats/mean";
import type { CostSplit } from "./comparison.ts";
import { answerCost } from "./cost-per-correct.ts";
import type { ItemPair } from "./pair-items.ts";

/** An item's mean answer. */
interface Use {
  input: number;
  output: number;
  cost: number;
}

interface Setup {
  baseline: ArmSettings | null;
  candidate: ArmSettings | null;
  /** The baseline's price, where the record has it. */
  rate?: Price | undefined;
  multiplier: number;
}

/** Token counts that miss the fitted line by more than this share of their spread do not show its slope. */
const MOST_UNEXPLAINED = 0.1;
const GRID = 2 ** 34;

/**
 * Goes from the baseline's cost to the candidate's in three steps, so that they add up exactly: the same text
 * in the candidate's tokens, then the candidate's own text (both at the baseline's prices), then its prices.
 * Null if a token count or cost is unknown, or if nothing shows the baseline's prices or how the tokenizers differ.
 */
export function splitCost(pairs: readonly ItemPair[], setup: Setup): CostSplit | null {
  const uses = pairs.map((pair) => [meanUse(pair.baseline.calls), meanUse(pair.candidate.calls)] as const);
  if (uses.length === 0 || !uses.every(isKnown)) return null;
  const [before, after] = [total(uses.map(([use]) => use)), total(uses.map(([, use]) => use))];
  if (before.input === 0 || before.cost + after.cost === 0) return null;

  const [a, b] = [setup.baseline, setup.candidate];
  const samePrompts = a?.system === b?.system && a?.template === b?.template;
  const sameModel = a !== null && a.model === b?.model;
  const ratio = samePrompts ? (slope(uses) ?? after.input / before.input) : sameModel ? 1 : slope(uses);
  if (ratio === null) return null;

  const price = pricesOf(
    uses.map(([use]) => use),
    setup.rate,
  );
  if (price === null) return null;
  const retokenized = {
    input: samePrompts ? after.input : before.input * ratio,
    output: before.output * ratio,
  };
  const scale = (1000 * setup.multiplier) / uses.length;
  const step = (from: Omit<Use, "cost">, to: Omit<Use, "cost">) =>
    onGrid(scale * (price.input * (to.input - from.input) + price.output * (to.output - from.output)));
  const [tokenizer, verbosity] = [step(before, retokenized), step(retokenized, after)];
  const [baseline, candidate] = [onGrid(scale * before.cost), onGrid(scale * after.cost)];
  const difference = candidate - baseline;
  return {
    baseline,
    candidate,
    difference,
    tokenizer,
    verbosity,
    price: difference - tokenizer - verbosity,
    tokenizer_ratio: ratio,
  };
}

/** Multiples of one power of two add up with no rounding, in any order. */
function onGrid(amount: number): number {
  return Math.round(amount * GRID) / GRID + 0;
}

function meanUse(calls: readonly Call[]): Use {
  const replies = calls.filter((call) => call.outcome !== "failed");
  const mean = (read: (call: Call) => number | null | undefined) =>
    sum(replies.map((call) => read(call) ?? Number.NaN)) / replies.length;
  return {
    input: mean((call) => call.usage?.input),
    output: mean((call) => call.usage?.output),
    cost: mean(answerCost),
  };
}

function isKnown(uses: readonly Use[]): boolean {
  return uses.every(({ input, output, cost }) => Number.isFinite(input + output + cost));
}

function total(uses: Use[]): Use {
  const of = (key: keyof Use) => sum(uses.map((use) => use[key]));
  return { input: of("input"), output: of("output"), cost: of("cost") };
}

/**
 * Both models counted the same items, so their input counts compare the tokenizers. The slope leaves out
 * what a system prompt or a chat template adds to every call. Output counts could not: they include thinking.
 */
function slope(uses: (readonly [Use, Use])[]): number | null {
  const rows = uses.map(([before, after]) => [before.input, 1, after.input] as const);
  const fit = leastSquares(rows);
  if (fit === null || fit[0] <= 0) return null;
  const centre = sum(rows.map(([, , y]) => y)) / rows.length;
  const missed = sum(rows.map(([x, , y]) => (y - fit[0] * x - fit[1]) ** 2));
  return missed <= MOST_UNEXPLAINED * sum(rows.map(([, , y]) => (y - centre) ** 2)) ? fit[0] : null;
}

/** US$ a token, with any discount spread over both kinds. Without a recorded price, varied calls give it back. */
function pricesOf(uses: Use[], rate: Setup["rate"]): Omit<Use, "cost"> | null {
  const all = total(uses);
  if (all.cost === 0) return { input: 0, output: 0 };
  const [input, output] = rate
    ? [rate.input, rate.output]
    : (leastSquares(uses.map((use) => [use.input, use.output, use.cost])) ?? [0, 0]);
  const unit = all.cost / (input * all.input + output * all.output);
  return input >= 0 && output >= 0 && Number.isFinite(unit)
    ? { input: input * unit, output: output * unit }
    : null;
}
