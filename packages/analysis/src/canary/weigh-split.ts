import { sum } from "@drift/stats/mean";
import { forecast } from "./forecast.ts";
import { CANARY_LEVELS } from "./levels.ts";
import type { PromptSeries, Split } from "./prompt-series.ts";
import { Suspect } from "./suspect.ts";

/** Another model is looked for behind some of the calls, and behind nearly all. */
const REACHES = [1 / 3, 0.95];
/** Beforehand, it is expected to differ on a quarter of the prompts, or on six of a larger suite. */
const MOVED = { share: 1 / 4, prompts: 6 };
/** With or without it, one day in 30 is taken to spoil some of the prompts with stray answers. */
const KINDS_OF_DAY = [
  { spoilt: 0, chance: 29 / 30 },
  ...[0.2, 0.5, 0.9].map((spoilt) => ({ spoilt, chance: 1 / 90 })),
];
const HUGE = 1e100;

export interface Weight {
  /** The log-likelihood ratio of another model against the same one, and the most that one day added to it. */
  evidence: number;
  strongestDay: number;
  /** The prompts that probably moved. */
  prompts: PromptSeries[];
}

/** How strongly the days after a split say that another model is answering, for each reach that it might have. */
export function weighSplit(all: readonly PromptSeries[], split: Split): Weight[] {
  // Many prompts are constant, and those all weigh the same, so one stands for the rest.
  const groups = [...Map.groupBy(all, (series) => series.constant || series).values()];
  const forecasts = groups.map(([series]) => forecast(series as PromptSeries, split));
  const prior = Math.min(MOVED.share, MOVED.prompts / all.length);
  return REACHES.map((reach) => {
    const suspects = forecasts.map((each, place) => new Suspect(each, reach, prior, groups[place] ?? []));
    const daily = split.after.map((_, day) => weighDay(suspects, day));
    const moved = new Set(
      suspects.flatMap(({ moved, prompts }) => (moved >= CANARY_LEVELS.moved ? prompts : [])),
    );
    return {
      evidence: sum(daily),
      strongestDay: Math.max(...daily),
      prompts: all.filter((series) => moved.has(series)),
    };
  });
}

/** A day's evidence. It also updates the chance that each prompt moved, by Bayes' rule. */
function weighDay(suspects: readonly Suspect[], day: number): number {
  for (const suspect of suspects) suspect.read(day);
  const [same, other] = [logChances(suspects, 0), logChances(suspects, 1)];
  const total = logOfSum(other);
  const posterior = other.map((each) => Math.exp(each - total));
  for (const suspect of suspects) {
    let gain = 0;
    for (let kind = 0; kind < posterior.length; kind++) {
      const spoilt = KINDS_OF_DAY[kind]?.spoilt ?? 0;
      gain += ((posterior[kind] ?? 0) * suspect.ratio(spoilt, 1)) / suspect.ratio(spoilt, suspect.moved);
    }
    suspect.moved = Math.min(1, suspect.moved * gain);
  }
  return total - logOfSum(same);
}

/** For each kind of day, the log of its chance together with these answers: without another model, or with one. */
function logChances(suspects: readonly Suspect[], swapped: 0 | 1): number[] {
  return KINDS_OF_DAY.map(({ spoilt, chance }) => {
    let log = 0;
    let product = chance;
    for (const suspect of suspects) {
      const ratio = suspect.ratio(spoilt, swapped * suspect.moved);
      if (suspect.prompts.length > 1) log += suspect.prompts.length * Math.log(ratio);
      else product *= ratio;
      // A logarithm for each prompt would take most of the judge's time.
      if (product > HUGE || product < 1 / HUGE) {
        log += Math.log(product);
        product = 1;
      }
    }
    return log + Math.log(product);
  });
}

function logOfSum(logs: readonly number[]): number {
  const most = Math.max(...logs);
  return most + Math.log(sum(logs.map((each) => Math.exp(each - most))));
}
