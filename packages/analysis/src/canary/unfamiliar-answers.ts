import { binomialCdf } from "@drift/stats/binomial-distribution";
import { CANARY_LEVELS } from "./levels.ts";
import { type PromptSeries, totalOn } from "./prompt-series.ts";

/** Keeps a baseline in which nothing ever varied from claiming that nothing can. */
const UNSEEN_A_DAY = 0.2;

/** The prompts that on one day mostly got answers which the baseline never gave, and whether they are too many. */
export function unfamiliarAnswers(
  all: readonly PromptSeries[],
  baseline: readonly number[],
  today: number,
): { prompts: PromptSeries[]; odd: boolean } {
  const known = all.filter(({ answered }) => answered[today] && totalOn(answered, baseline) > 0);
  const prompts: PromptSeries[] = [];
  let expected = UNSEEN_A_DAY;
  for (const series of known) {
    const days = totalOn(series.answered, baseline);
    let unseen = 0;
    for (const share of series.shares.values()) {
      const total = totalOn(share, baseline);
      if (total === 0) unseen += share[today] ?? 0;
      // Good-Turing: the answers that only one day gave tell how often a day brings new ones.
      else if (total <= 1 && baseline.some((day) => share[day] === total)) expected += total / days;
    }
    if (unseen >= 0.5) prompts.push(series);
  }
  if (prompts.length === 0 || prompts.length < Math.min(CANARY_LEVELS.prompts, all.length)) {
    return { prompts, odd: false };
  }
  const chance = 1 - binomialCdf(prompts.length - 1, known.length, Math.min(1, expected / known.length));
  return { prompts, odd: chance < CANARY_LEVELS.oddChance };
}
