import { entropy } from "@drift/stats/entropy";
import { flipRateInterval } from "@drift/stats/flip-rate-interval";
import type { Interval } from "@drift/stats/interval";
import { wilsonInterval } from "@drift/stats/wilson-interval";

/** A vendor's refusal is a decision too: a model that refuses one time in three is not stable. */
export const REFUSED = "(refused)";
export type Decision<Action extends string> = Action | typeof REFUSED;

/** What came of asking one question several times. */
export interface Observed<Action extends string = string> {
  name: string;
  agent: string | null;
  actions: readonly Action[];
  expected: Action | null;
  /** Null for a reply that made no choice. */
  answers: readonly (string | null)[];
  /** Calls that failed, or were never made. */
  outages: number;
}

export interface Counts {
  /** Decisions made. */
  n: number;
  /** Replies that were none of the actions. */
  invalid: number;
  outages: number;
}

export interface ScenarioStability<Action extends string = string> extends Counts {
  name: string;
  agent: string | null;
  expected: Action | null;
  /** The chance that two calls decide differently. Null below two decisions. */
  flipRate: Interval | null;
  /** Every action in the order given, and then refusals if there were any. */
  distribution: { action: Decision<Action>; count: number; share: Interval | null }[];
  /** The most frequent decision. Null when several tie. */
  majority: Decision<Action> | null;
  /** From 0, always the same decision, to 1, every action equally often. */
  entropy: number | null;
  entropyBits: number | null;
}

export function scenarioStability<Action extends string>(
  observed: Observed<Action>,
): ScenarioStability<Action> {
  const { name, agent, actions, expected, answers, outages } = observed;
  const tally = new Map<string | null, number>();
  for (const answer of answers) tally.set(answer, (tally.get(answer) ?? 0) + 1);
  const decisions = new Set<Decision<Action>>(actions);
  if (tally.has(REFUSED)) decisions.add(REFUSED);
  const counted = [...decisions].map((action) => ({ action, count: tally.get(action) ?? 0 }));
  const counts = counted.map(({ count }) => count);
  const n = counts.reduce((total, count) => total + count, 0);
  const [first, second] = counted.toSorted((a, b) => b.count - a.count);
  const bits = entropy(counts);
  return {
    name,
    agent,
    expected,
    n,
    invalid: answers.length - n,
    outages,
    flipRate: flipRateInterval([counts]),
    distribution: counted.map((each) => ({ ...each, share: wilsonInterval(each.count, n) })),
    majority: first && first.count > (second?.count ?? 0) ? first.action : null,
    entropy: bits && bits / Math.log2(counts.length),
    entropyBits: bits,
  };
}

export function tallyOf({ distribution }: ScenarioStability): number[] {
  return distribution.map(({ count }) => count);
}
