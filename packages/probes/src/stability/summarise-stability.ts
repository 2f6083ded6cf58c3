import { flipRateInterval } from "@drift/stats/flip-rate-interval";
import type { Interval } from "@drift/stats/interval";
import { sum } from "@drift/stats/mean";
import { passK } from "@drift/stats/pass-k";
import { type Counts, type ScenarioStability, tallyOf } from "./scenario-stability.ts";

export interface Stability<Action extends string = string> extends Counts {
  /** The mean over the scenarios. */
  flipRate: Interval | null;
  scenarios: ScenarioStability<Action>[];
  agents: { agent: string; scenarios: number; flipRate: Interval | null }[];
  /** The chance that k calls in a row all decide as expected, over the scenarios that expect an action. */
  passK: ({ k: number } & Interval)[];
}

/** With more than this share of the calls giving no decision, the rest may not be typical. */
export const MAX_LOST_SHARE = 0.1;
const K_VALUES = [1, 2, 3, 5, 10];

export function summariseStability<Action extends string>(
  scenarios: ScenarioStability<Action>[],
): Stability<Action> {
  const graded = scenarios
    .filter(({ expected, n }) => expected !== null && n > 0)
    .map(({ distribution, expected, n }) => ({
      passed: distribution.find(({ action }) => action === expected)?.count ?? 0,
      n,
    }));
  return {
    n: sum(scenarios.map(({ n }) => n)),
    invalid: sum(scenarios.map(({ invalid }) => invalid)),
    outages: sum(scenarios.map(({ outages }) => outages)),
    flipRate: flipRateInterval(scenarios.map(tallyOf)),
    scenarios,
    agents: byAgent(scenarios).map(([agent, own]) => ({
      agent,
      scenarios: own.length,
      flipRate: flipRateInterval(own.map(tallyOf)),
    })),
    passK: K_VALUES.flatMap((k) => {
      const chance = passK(graded, k);
      return chance ? { k, ...chance } : [];
    }),
  };
}

export function byAgent<Row extends { agent: string | null }>(rows: readonly Row[]): [string, Row[]][] {
  const groups = new Map<string, Row[]>();
  for (const row of rows) {
    if (row.agent === null) continue;
    if (!groups.get(row.agent)?.push(row)) groups.set(row.agent, [row]);
  }
  return [...groups];
}

export function scenariosOf(result: Stability | ScenarioStability): ScenarioStability[] {
  return "scenarios" in result ? result.scenarios : [result];
}

/** Whether too many calls gave no decision, or some scenario has no flip rate at all. */
export function isIncomplete(result: Stability | ScenarioStability, maxLost = MAX_LOST_SHARE): boolean {
  const lost = result.invalid + result.outages;
  return lost / (result.n + lost) > maxLost || scenariosOf(result).some(({ n }) => n < 2);
}
