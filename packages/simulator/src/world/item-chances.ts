import { betaQuantile } from "@drift/stats/beta-distribution";
import { normalQuantile } from "@drift/stats/normal-distribution";
import { chance } from "../chance.ts";

const ALWAYS_WRONG = 0.035;
const WAVERING_BETA = [1.2, 0.9] as const;
/** How far a wavering item leans in one sitting, as a standard deviation on the logit. */
const LEANING = 1.5;
/**
 * The chance that a wavering item's five answers, one a sitting, are not unanimous: the mean of
 * 1 − q⁵ − (1 − q)⁵, where q is the item's chance averaged over its leanings. By numerical integration.
 */
const DISAGREES = 0.751;

/** In an order that the seed alone decides, so that a larger share holds every item of a smaller one. */
export function shuffled(ids: readonly string[], ...keys: (string | number)[]): string[] {
  return ids.toSorted((a, b) => chance(...keys, a) - chance(...keys, b));
}

/** Each item's chance of a right answer: a few never, enough wavering to give `floor`, and the rest always. */
export function itemChances(ids: readonly string[], seed: number, floor: number, alwaysWrong = ALWAYS_WRONG) {
  const wrong = Math.round(alwaysWrong * ids.length);
  const wavering = Math.round((floor / DISAGREES) * ids.length);
  const chanceAt = (place: number, id: string) => {
    if (place < wrong) return 0;
    return place < wrong + wavering ? betaQuantile(chance(seed, "level", id), ...WAVERING_BETA) : 1;
  };
  return new Map(shuffled(ids, seed, "kind").map((id, place) => [id, chanceAt(place, id)]));
}

/** An item's chance in the sitting that `keys` name. */
export function lean(level: number, ...keys: (string | number)[]): number {
  if (level === 0 || level === 1) return level;
  const logit = Math.log(level / (1 - level)) + LEANING * normalQuantile(chance(...keys));
  return 1 / (1 + Math.exp(-logit));
}
