import { InputError } from "@drift/input/input-error";
import { actionsFault } from "@drift/probes/stability/actions-fault";
import {
  REFUSED,
  type ScenarioStability,
  scenarioStability,
} from "@drift/probes/stability/scenario-stability";
import { type Stability, summariseStability } from "@drift/probes/stability/summarise-stability";
import type { Turn } from "@drift/providers/provider";
import type { EvidenceLog } from "./evidence/evidence-log.ts";
import { MODEL, toModel } from "./models/hosted-model.ts";
import type { Model } from "./models/model.ts";
import { FUNCTION, OBJECT, requireOptions, TEXT, wholeNumber } from "./option-rules.ts";
import { CALL_RULES, type CallContext, sampleOver } from "./sample.ts";

export interface Scenario<Action extends string = string> {
  input: string;
  actions: readonly Action[];
  system?: string;
  /** The conversation before `input`. */
  history?: Turn[];
  /** By default its place in the list. */
  name?: string;
  /** Scenarios of one agent also get a flip rate together. */
  agent?: string;
  /** The right action, for pass^k. */
  expected?: NoInfer<Action>;
}

/** Decides in place of a model. Anything but one of the actions is counted as invalid, and a throw as an outage. */
export type DecisionCaller<Action extends string = string> = (
  scenario: Scenario<Action>,
  context: CallContext,
) => string | null | PromiseLike<string | null>;

export type StabilityOptions<Action extends string = string> = {
  /** Calls for each scenario. By default 20. */
  repeats?: number;
  /** By default 4. */
  concurrency?: number;
  timeoutMs?: number;
  evidence?: EvidenceLog;
} & ({ model: string | Model; caller?: undefined } | { caller: DecisionCaller<Action>; model?: undefined });

const RULES = {
  ...CALL_RULES,
  repeats: wholeNumber(2, 10_000),
  evidence: OBJECT,
  model: MODEL,
  caller: FUNCTION,
};
const SCENARIO_RULES = {
  input: TEXT,
  actions: OBJECT,
  system: TEXT,
  history: OBJECT,
  name: TEXT,
  agent: TEXT,
  expected: TEXT,
};

/** Asks for the same decision many times, and says how often it flips. */
export function measureStability<const Action extends string>(
  scenario: Scenario<Action>,
  options: StabilityOptions<NoInfer<Action>>,
): Promise<ScenarioStability<Action>>;
export function measureStability<const Action extends string>(
  scenarios: readonly Scenario<Action>[],
  options: StabilityOptions<NoInfer<Action>>,
): Promise<Stability<Action>>;
export async function measureStability(
  asked: Scenario | readonly Scenario[],
  options: StabilityOptions,
): Promise<ScenarioStability | Stability> {
  requireOptions(options, RULES);
  if (!options.model === !options.caller) throw new InputError("Give either a model or a caller.");
  const { repeats = 20, concurrency = 4, timeoutMs, evidence } = options;
  const scenarios = named([asked].flat());
  const decide = options.caller ?? modelCaller(toModel(options.model));
  // Round by round, so that a change or an outage part-way touches every scenario alike.
  const calls = Array.from({ length: repeats }, () => scenarios).flat();
  const { draws } = await sampleOver(calls, decide, { concurrency, timeoutMs, isOutage: () => true });

  const results = scenarios.map(({ name, actions, agent = null, expected = null }, place) => {
    const own = Array.from({ length: repeats }, (_, round) => draws[round * scenarios.length + place]);
    const answers = own.flatMap((draw) => (draw?.kind === "value" ? [draw.value] : []));
    return scenarioStability({ name, agent, actions, expected, answers, outages: repeats - answers.length });
  });
  const result = Array.isArray(asked) ? summariseStability(results) : (results[0] as ScenarioStability);
  evidence?.append("stability", result);
  // For `checkStable` to show. It is not enumerable, so that it is never logged.
  return Object.defineProperty(result, "cause", {
    value: draws.find((draw) => draw.kind === "outage")?.error,
  });
}

function named(scenarios: Scenario[]): (Scenario & { name: string })[] {
  if (scenarios.length === 0) throw new InputError("Give at least one scenario.");
  const seen = new Set<string>();
  return scenarios.map((scenario, place) => {
    requireOptions(scenario, SCENARIO_RULES, ["input"]);
    const { name = String(place + 1), agent, actions, expected } = scenario;
    const key = JSON.stringify([name, agent]);
    const fault = seen.has(key) ? "has the name of another. Rename one." : actionsFault(actions, expected);
    if (fault) throw new InputError(`Scenario "${name}" ${fault}`);
    seen.add(key);
    return { ...scenario, name };
  });
}

function modelCaller(model: Model): DecisionCaller {
  return async ({ input, system, history, actions }) => {
    const { text, outcome } = await model.ask({ input, system, history, choices: [...actions] });
    return outcome === "refused" ? REFUSED : outcome === "cut_off" ? null : text;
  };
}
