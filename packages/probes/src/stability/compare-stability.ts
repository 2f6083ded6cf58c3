import { InputError } from "@drift/input/input-error";
import { disagreement, disagreementTest, type TallyPair } from "@drift/stats/disagreement";
import { flipRateInterval } from "@drift/stats/flip-rate-interval";
import type { Interval } from "@drift/stats/interval";
import { sum } from "@drift/stats/mean";
import { meanShare } from "@drift/stats/mean-share";
import { REFUSED, type ScenarioStability } from "./scenario-stability.ts";
import { byAgent, isIncomplete, type Stability, scenariosOf } from "./summarise-stability.ts";

export interface StabilityComparison {
  /** `different` when p is under 0.05. `not_judged` when either side lost too many calls. */
  verdict: "different" | "within_noise" | "not_judged";
  /** The chance that a call of one side and a call of the other decide differently. */
  disagreement: Interval | null;
  /** Each side's own flip rate, over the scenarios that both decided. */
  floors: [Interval | null, Interval | null];
  /** Whether the disagreement is above both floors. Chance alone often puts it there. */
  aboveFloors: boolean;
  /** From a permutation test, stratified by scenario. */
  p: number | null;
  scenarios: { name: string; disagreement: Interval | null }[];
  agents: { agent: string; disagreement: Interval | null }[];
}

interface Paired {
  name: string;
  agent: string | null;
  tallies: TallyPair;
}

const ALPHA = 0.05;

/** Whether two models, or two prompts, decide the same scenarios differently beyond their own noise. */
export function compareStability(
  first: Stability | ScenarioStability,
  second: Stability | ScenarioStability,
): StabilityComparison {
  const paired = pairUp(scenariosOf(first), scenariosOf(second));
  const pairs = paired.map(({ tallies }) => tallies);
  const between = meanDisagreement(paired);
  const floorOf = (side: 0 | 1): Interval | null => flipRateInterval(pairs.map((pair) => pair[side]));
  const floors: StabilityComparison["floors"] = [floorOf(0), floorOf(1)];
  const p = pairs.length === 0 ? null : disagreementTest(pairs);
  const judged = p !== null && !isIncomplete(first) && !isIncomplete(second);
  return {
    verdict: judged ? (p < ALPHA ? "different" : "within_noise") : "not_judged",
    disagreement: between,
    floors,
    aboveFloors: floors.every((floor) => between && floor && between.value > floor.value + 1e-12),
    p,
    scenarios: paired.map((each) => ({ name: each.name, disagreement: meanDisagreement([each]) })),
    agents: byAgent(paired).map(([agent, own]) => ({ agent, disagreement: meanDisagreement(own) })),
  };
}

function meanDisagreement(paired: Paired[]): Interval | null {
  return meanShare(
    paired.map(({ tallies }) => ({ value: disagreement(tallies), trials: Math.min(...tallies.map(sum)) })),
  );
}

function pairUp(first: ScenarioStability[], second: ScenarioStability[]): Paired[] {
  const others = new Map(second.map((scenario) => [keyOf(scenario), scenario]));
  const unmatched = new InputError(
    "Both sides must have the same scenarios, with the same names and actions.",
  );
  if (first.length !== second.length) throw unmatched;
  return first.flatMap((one) => {
    const other = others.get(keyOf(one));
    if (other === undefined) throw unmatched;
    if (one.n < 2 || other.n < 2) return [];
    const decisions = [...new Set([...one.distribution, ...other.distribution].map(({ action }) => action))];
    const tally = ({ distribution }: ScenarioStability): number[] =>
      decisions.map((decision) => distribution.find(({ action }) => action === decision)?.count ?? 0);
    return { name: one.name, agent: one.agent, tallies: [tally(one), tally(other)] as const };
  });
}

function keyOf({ name, agent, distribution }: ScenarioStability): string {
  const actions = distribution.map(({ action }) => action).filter((action) => action !== REFUSED);
  return JSON.stringify([name, agent, actions.sort()]);
}
