/** How two raters' yes-or-no labels meet, with the first rater taken as the truth. */
export interface Confusion {
  truePositives: number;
  falseNegatives: number;
  falsePositives: number;
  trueNegatives: number;
}

/** Agreement beyond chance (Cohen 1960). Null when both raters only ever give one and the same label. */
export function cohensKappa(confusion: Confusion): number | null {
  const { truePositives: tp, falseNegatives: fn, falsePositives: fp, trueNegatives: tn } = confusion;
  const byChance = (tp + fp) * (fp + tn) + (tp + fn) * (fn + tn);
  return byChance === 0 ? null : (2 * (tp * tn - fn * fp)) / byChance;
}

export function countConfusion(pairs: readonly (readonly [truth: boolean, rated: boolean])[]): Confusion {
  const count = (truth: boolean, rated: boolean): number =>
    pairs.filter((pair) => pair[0] === truth && pair[1] === rated).length;
  return {
    truePositives: count(true, true),
    falseNegatives: count(true, false),
    falsePositives: count(false, true),
    trueNegatives: count(false, false),
  };
}
