import type { ErrorRate } from "@drift/analysis/labels/error-rates";
import type { LabelBasis } from "@drift/analysis/labels/label-basis";
import type { Interval } from "@drift/stats/interval";
import { type Block, right, sentence, table } from "./block.ts";
import { inWords } from "./format-list.ts";
import { count, rate, UNKNOWN } from "./format-number.ts";

/** @example kappaText({ value: 0.87, low: 0.8, high: 0.92 }) // "0.87 (0.80 to 0.92)" */
export function kappaText(kappa: Interval | null): string {
  if (kappa === null) return UNKNOWN;
  // Rounding up would show 0.597 as the 0.60 that earns a licence.
  const value = Math.floor(kappa.value * 100 + 1e-9) / 100;
  const [shown, low, high] = [value, kappa.low, kappa.high].map((each) => each.toFixed(2).replace("-", "−"));
  return `${shown} (${low} to ${high})`;
}

export function errorText({ errors, of, rate: share }: ErrorRate): string {
  return share ? `${count(errors)} of ${count(of)}, ${rate(share)}` : "unknown: none labelled";
}

/** Who labelled whose answers, and how far they agree with themselves. */
export function basisBlocks({ labellers, answered_by, rereadings }: LabelBasis, command: string): Block[] {
  return [
    sentence(
      `The labels are by ${inWords(labellers, 5)}, on answers of ${inWords(answered_by, 8)}.`,
      "The errors may differ on another model's answers.",
      rereadings.length === 0
        ? `Nobody has read an answer twice, so the labels' own noise is unknown: \`${command} --again\` measures it.`
        : null,
    ),
    table(
      ["Labeller", right("Read twice"), right("Same both times"), right("Kappa")],
      rereadings.map((each) => [
        each.labeller,
        count(each.answers),
        rate(each.agreement),
        kappaText(each.kappa),
      ]),
    ),
  ];
}
