import { flipRate } from "./flip-rate.ts";
import { sum } from "./mean.ts";
import { type Random, seededRandom } from "./seeded-random.ts";

/** How often each side gave each answer to one question, in the same order. */
export type TallyPair = readonly [readonly number[], readonly number[]];

const SHUFFLES = 9999;

/** The chance that an answer of one side differs from an answer of the other. Neither may be empty. */
export function disagreement([first, second]: TallyPair): number {
  return 1 - sum(first.map((count, answer) => count * (second[answer] ?? 0))) / (sum(first) * sum(second));
}

/**
 * The p-value of a permutation test that two sides answer alike, which deals each question's answers out
 * again between the sides and never across questions. The statistic is their disagreement less the mean of
 * their own flip rates: the energy distance (Székely and Rizzo 2004). Each side needs two answers a question.
 */
export function disagreementTest(questions: readonly TallyPair[], seed = 1): number {
  const random = seededRandom(seed);
  const totals = new Float64Array(SHUFFLES);
  let observed = 0;
  for (const pair of questions) {
    // Where every answer is the same, so is every deal.
    if (disagreement(pair) === 0) continue;
    observed += excess(pair);
    const deal = dealer(pair, random);
    for (let shuffle = 0; shuffle < SHUFFLES; shuffle++)
      totals[shuffle] = (totals[shuffle] ?? 0) + excess(deal());
  }
  return (totals.filter((total) => total >= observed - 1e-9).length + 1) / (SHUFFLES + 1);
}

function excess(pair: TallyPair): number {
  return disagreement(pair) - ((flipRate(pair[0]) ?? 0) + (flipRate(pair[1]) ?? 0)) / 2;
}

function dealer([first, second]: TallyPair, random: Random): () => TallyPair {
  const pooled = first.map((count, answer) => count + (second[answer] ?? 0));
  const [size, all] = [sum(first), sum(pooled)];
  return () => {
    let [wanted, left] = [size, all];
    const dealt = pooled.map((count) => {
      const before = wanted;
      for (let card = 0; card < count; card++, left--) if (random() * left < wanted) wanted--;
      return before - wanted;
    });
    return [dealt, pooled.map((count, answer) => count - (dealt[answer] ?? 0))];
  };
}
