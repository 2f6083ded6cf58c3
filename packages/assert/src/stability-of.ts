import { InputError } from "@drift/input/input-error";
import { actionsFault } from "@drift/probes/stability/actions-fault";
import { type ScenarioStability, scenarioStability } from "@drift/probes/stability/scenario-stability";
import { tallyDrift } from "@drift/stats/tally-drift";
import { requireValue } from "./option-rules.ts";

export interface RoundsStability<Agent extends string, Action extends string> {
  agents: Record<Agent, ScenarioStability<Action>>;
  /** How far the shares of the actions move between two rounds, from 0 to 2. Agents that swap leave it at 0. */
  tallyDrift: number | null;
}

/** The stability of decisions that you already have. */
export function stabilityOf<const Action extends string>(
  answers: readonly (string | null)[],
  actions: readonly Action[],
): ScenarioStability<Action> {
  requireValue("The first argument", answers, ["a list of decisions", Array.isArray]);
  const fault = actionsFault(actions);
  if (fault) throw new InputError(`The decision ${fault}`);
  return scenarioStability({ name: "1", agent: null, actions, expected: null, answers, outages: 0 });
}

/** The stability of each agent of a system, from what each decided in several rounds on the same input. */
export function stabilityOfAgents<Agent extends string, const Action extends string>(
  rounds: readonly Partial<Record<Agent, string | null>>[],
  actions: readonly Action[],
): RoundsStability<Agent, Action> {
  requireValue("The first argument", rounds, ["a list of rounds", Array.isArray]);
  const names = [...new Set(rounds.flatMap((round) => Object.keys(round) as Agent[]))];
  const agents = names.map((agent): [Agent, ScenarioStability<Action>] => {
    const answers = rounds.map((round) => round[agent] ?? null);
    return [agent, { ...stabilityOf(answers, actions), agent }];
  });
  const tallies = rounds.map((round) =>
    actions.map((action) => names.filter((name) => round[name] === action).length),
  );
  return {
    agents: Object.fromEntries(agents) as Record<Agent, ScenarioStability<Action>>,
    tallyDrift: tallyDrift(tallies),
  };
}
