import { riseEvidence } from "@drift/stats/rise-evidence";
import { CANARY_LEVELS } from "./levels.ts";
import { type PromptSeries, type Split, totalOn } from "./prompt-series.ts";

export interface Weight {
  /** In natural-log units, summed over the prompts. */
  evidence: number;
  /** The prompts that gave any. */
  prompts: PromptSeries[];
}

/** How strongly the days after a split say that some answers have become more common. */
export function weighSplit(all: readonly PromptSeries[], split: Split): Weight {
  const weight: Weight = { evidence: 0, prompts: [] };
  for (const series of all) {
    const evidence = series.shares.size > 1 ? weighPrompt(series, split) : 0;
    if (evidence <= 0) continue;
    weight.evidence += evidence;
    weight.prompts.push(series);
  }
  return weight;
}

function weighPrompt({ answered, shares, variety }: PromptSeries, { before, after }: Split): number {
  const [daysBefore, daysAfter] = [totalOn(answered, before), totalOn(answered, after)];
  // The more answers a prompt has, the more chances one of them had to rise by luck.
  const toll = CANARY_LEVELS.toll + Math.log(variety);
  let strongest = 0;
  for (const share of shares.values()) {
    // An answer counts only once a second day has given it, which an odd day's answers seldom manage.
    const days = daysGiving(share, after);
    if (days < 2) continue;
    const then = totalOn(share, before);
    // A new answer tells as much in one of a day's samples as in all, or more samples would hide a partial swap.
    const now = then === 0 ? days : totalOn(share, after);
    const familiar = CANARY_LEVELS.familiarToll * Math.min(1, then);
    strongest = Math.max(strongest, riseEvidence(then, daysBefore, now, daysAfter) - toll - familiar);
  }
  return strongest;
}

function daysGiving(share: readonly number[], places: readonly number[]): number {
  let days = 0;
  for (const place of places) if (share[place]) days += 1;
  return days;
}
