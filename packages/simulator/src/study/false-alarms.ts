import type { Random } from "@drift/stats/seeded-random";
import { changeOf, floorRuleFires, oneCallFires, type Rule, verdicts } from "./rules.ts";
import { ARMS, ONE_SITTING, simulatedArm, type World } from "./world.ts";

/** Draws an unchanged panel, and gives the rules by which some arm raised an alarm in one run. */
export type PanelTrial = (world: World, random: Random) => Rule[];

export function falseAlarms(
  trial: PanelTrial,
  world: World,
  panels: number,
  random: Random,
): Map<Rule, number> {
  const alarms = new Map<Rule, number>();
  for (let panel = 0; panel < panels; panel++) {
    for (const rule of new Set(trial(world, random))) alarms.set(rule, (alarms.get(rule) ?? 0) + 1);
  }
  return alarms;
}

/** The second and the fourth of four scheduled runs, to which the promise applies. */
export const scheduledPanel: PanelTrial = (world, random) => {
  const rules: Rule[] = [];
  for (let arm = 0; arm < ARMS; arm++) {
    const nextRun = simulatedArm(world, random);
    const [, second, , fourth] = verdicts([nextRun(), nextRun(), nextRun(), nextRun()]);
    if (second?.change) rules.push("oneEarlier");
    if (fourth?.change) rules.push("threeEarlier");
  }
  return rules;
};

/** The other rules. The first arm is the control. */
export const otherPanel: PanelTrial = (world, random) => {
  const rules: Rule[] = [];
  let control: { spread: number | null; atOnce: number | null } | undefined;
  for (let arm = 0; arm < ARMS; arm++) {
    const nextRun = simulatedArm(world, random);
    const spread = [nextRun(), nextRun()] as const;
    const atOnce = [nextRun(ONE_SITTING), nextRun(ONE_SITTING)] as const;
    if (verdicts(atOnce, control?.atOnce)[1]?.change) rules.push("oneSitting");
    if (floorRuleFires(...spread, control?.spread ?? null)) rules.push("floorRule");
    if (oneCallFires(...spread)) rules.push("oneCall");
    control ??= { spread: changeOf(...spread), atOnce: changeOf(...atOnce) };
  }
  return rules;
};
