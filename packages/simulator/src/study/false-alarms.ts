import type { Random } from "@drift/stats/seeded-random";
import { changeOf, floorRuleFires, oneCallFires, type Rule, verdicts } from "./rules.ts";
import { ARMS, ONE_SITTING, simulatedArm, type World } from "./world.ts";

/** For each rule, how many unchanged panels raise any alarm in one run. A panel's first arm is its control. */
export function falseAlarms(world: World, panels: number, random: Random): Record<Rule, number> {
  const alarms = { oneEarlier: 0, threeEarlier: 0, oneSitting: 0, floorRule: 0, oneCall: 0 };
  for (let panel = 0; panel < panels; panel++) for (const rule of alarmed(world, random)) alarms[rule]++;
  return alarms;
}

function alarmed(world: World, random: Random): Set<Rule> {
  const rules = new Set<Rule>();
  let control: { spread: number | null; atOnce: number | null } | undefined;
  for (let arm = 0; arm < ARMS; arm++) {
    const nextRun = simulatedArm(world, random);
    const runs = [nextRun(), nextRun(), nextRun(), nextRun()] as const;
    const atOnce = [nextRun(ONE_SITTING), nextRun(ONE_SITTING)] as const;
    const [, second, , fourth] = verdicts(runs);
    if (second?.change) rules.add("oneEarlier");
    if (fourth?.change) rules.add("threeEarlier");
    if (verdicts(atOnce, control?.atOnce)[1]?.change) rules.add("oneSitting");
    if (floorRuleFires(runs[0], runs[1], control?.spread ?? null)) rules.add("floorRule");
    if (oneCallFires(runs[0], runs[1])) rules.add("oneCall");
    control ??= { spread: changeOf(runs[0], runs[1]), atOnce: changeOf(...atOnce) };
  }
  return rules;
}
