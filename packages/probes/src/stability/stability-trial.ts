import { InputError } from "@drift/input/input-error";
import { quote } from "@drift/input/quote";
import type { Call } from "@drift/records/call";
import { secrecy } from "@drift/records/secrecy";
import type { Budget } from "@drift/runner/budget";
import type { ReadyArm, RunContext } from "@drift/runner/task";
import type { Item, Suite } from "@drift/suite/suite";
import { runTrial } from "@drift/trials/run-trial";
import { actionsFault } from "./actions-fault.ts";
import { compareStability, type StabilityComparison } from "./compare-stability.ts";
import { type FlipVerdict, flipVerdict } from "./flip-verdict.ts";
import { REFUSED, scenarioStability } from "./scenario-stability.ts";
import { isIncomplete, type Stability, summariseStability } from "./summarise-stability.ts";

export interface StabilityPlan {
  /** One, or two to compare. */
  arms: ReadyArm[];
  /** Each case has `choices`. Its block is its agent. */
  suite: Suite;
  repeats: number;
  maxFlipRate: number | null;
  simulated: boolean;
  budget: Budget;
}

export interface ModelStability extends Stability {
  id: string;
  /** Too many calls gave no decision for the figures to be trusted. */
  incomplete: boolean;
  /** Why the calls stopped, or else why the first one that failed did. */
  error: string | null;
  costUsd: number | null;
  /** Against `maxFlipRate`. Null without one, or when incomplete. */
  limit: FlipVerdict | null;
}

export interface StabilityTrial {
  run: string;
  simulated: boolean;
  repeats: number;
  maxFlipRate: number | null;
  models: ModelStability[];
  comparison: StabilityComparison | null;
}

/** Refuses a suite whose decisions could not be counted. */
export function requireScenarios({ name, items, locked }: Suite): void {
  for (const item of items) {
    const fault =
      secrecy(item) === "none"
        ? actionsFault(item.choices, expectedAction(item))
        : "is held out or harmful, so its answers are stored encrypted. Leave it out.";
    const fix = item.choices ? "" : " Give it `choices: [approve, reject]`.";
    if (fault) throw new InputError(`case ${quote(item.id)} ${fault}${fix}`, { file: name });
  }
  if (locked.length > 0)
    throw new InputError("held-out cases cannot be scenarios. Leave them out.", { file: name });
}

/** Asks each arm every scenario `repeats` times, keeps the answers in the record, and counts the flips. */
export async function stabilityTrial(context: RunContext, plan: StabilityPlan): Promise<StabilityTrial> {
  const { arms, suite, repeats, maxFlipRate, simulated, budget } = plan;
  const sides = arms.map((arm) => ({ arm, suite, repeats }));
  const trial = await runTrial(context, { purpose: "stability", sides, simulated, budget });
  const models = trial.sides.map(({ answers, stopped }): ModelStability => {
    const stability = countFlips(suite, answers.calls, repeats);
    const incomplete = isIncomplete(stability);
    return {
      id: answers.arm.id,
      incomplete,
      error: stopped?.reason ?? answers.calls.find(({ error }) => error)?.error ?? null,
      costUsd: answers.cost_usd,
      limit: maxFlipRate === null || incomplete ? null : flipVerdict(stability.scenarios, maxFlipRate),
      ...stability,
    };
  });
  const [first, second] = models;
  const comparison = first && second ? compareStability(first, second) : null;
  return { run: trial.run, simulated, repeats, maxFlipRate, models, comparison };
}

function countFlips({ items }: Suite, calls: Call[], repeats: number): Stability {
  const answered = new Map(items.map(({ id }): [string, (string | null)[]] => [id, []]));
  for (const { item, outcome, text } of calls) {
    if (outcome !== "failed")
      answered.get(item)?.push({ answered: text, refused: REFUSED, cut_off: null }[outcome]);
  }
  return summariseStability(
    items.map((item) => {
      const answers = answered.get(item.id) ?? [];
      return scenarioStability({
        name: item.id,
        agent: item.block,
        actions: item.choices ?? [],
        expected: expectedAction(item),
        answers,
        outages: repeats - answers.length,
      });
    }),
  );
}

function expectedAction({ expected }: Item): string | null {
  return expected === null ? null : String(expected);
}
