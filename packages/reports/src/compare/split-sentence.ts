import type { CostSplit } from "@drift/analysis/compare/comparison";
import { sum } from "@drift/stats/mean";

const MOST_DECIMALS = 9;

/** Its amounts share one number of decimals, and add up as they are printed. */
export function splitSentence(split: CostSplit): string {
  const largest = Math.max(split.baseline, split.candidate);
  const decimals = Math.min(MOST_DECIMALS, Math.max(2, 2 - Math.floor(Math.log10(largest))));
  const scale = 10 ** decimals;
  const [before, after] = [Math.round(split.baseline * scale), Math.round(split.candidate * scale)];
  const exact = [split.tokenizer, split.verbosity, split.price].map((part) => part * scale);
  const parts = exact.map(Math.round);
  // What rounding leaves over goes to the largest part, so that a part of nothing stays nothing.
  const sizes = exact.map(Math.abs);
  const biggest = sizes.indexOf(Math.max(...sizes));
  parts[biggest] = (parts[biggest] ?? 0) + after - before - sum(parts);

  const amount = (units: number) =>
    `US$${(Math.abs(units) / scale).toLocaleString("en", { minimumFractionDigits: decimals })}`;
  const signed = (units: number) => (units === 0 ? "US$0" : (units < 0 ? "−" : "+") + amount(units));
  const [tokenizer, verbosity, price] = parts.map(signed);
  return `A thousand answers cost ${amount(after)} against ${amount(before)}. Of the difference, ${signed(after - before)}, the tokenizer makes ${tokenizer} (${split.tokenizer_ratio.toFixed(2)} times the tokens for the same text), verbosity ${verbosity} and price ${price}.`;
}
