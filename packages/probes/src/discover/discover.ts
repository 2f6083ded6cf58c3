import type { ArmRun } from "@drift/records/arm-run";
import type { ReadyArm, RunContext } from "@drift/runner/task";
import { sum } from "@drift/stats/mean";
import type { Suite } from "@drift/suite/suite";
import type { Discovery, Role, SearchOptions } from "./discovery.ts";
import { searchRounds } from "./search-rounds.ts";
import { type Panel, StageAsker } from "./stage-asker.ts";

/** Searches for items that tell two models apart, and keeps every call in the record. */
export async function discover(
  context: RunContext,
  panel: Panel,
  seed: Suite,
  options: SearchOptions,
): Promise<Discovery> {
  const { baseline, candidate, proposer, simulated } = panel;
  const asker = new StageAsker(context, panel);
  const instructions = [baseline.settings.system, baseline.settings.template];
  const search = await searchRounds(
    asker,
    seed,
    options,
    instructions.filter((text) => text !== undefined),
  );
  const answersOf = (...arms: ReadyArm[]): ArmRun[] =>
    asker.series.answers.filter(({ arm }) => arms.some(({ id }) => id === arm.id));
  const role = (arm: ReadyArm): Role => {
    const served = answersOf(arm).flatMap(({ calls }) => calls.flatMap((call) => call.served_model ?? []));
    return { arm: arm.id, model: arm.settings.model, servedModels: [...new Set(served)] };
  };
  return {
    at: context.writer.now().toISOString(),
    simulated,
    seed: { name: seed.name, hash: seed.hash },
    baseline: role(baseline),
    candidate: role(candidate),
    proposer: role(proposer),
    options,
    ...search,
    stopped: asker.stopped,
    costUsd: { proposer: costOf(answersOf(proposer)), models: costOf(answersOf(baseline, candidate)) },
    runs: [...new Set(asker.series.answers.map(({ run }) => run.run))],
  };
}

function costOf(answers: ArmRun[]): number | null {
  const costs = answers.flatMap(({ cost_usd }) => cost_usd ?? []);
  return costs.length === answers.length ? sum(costs) : null;
}
