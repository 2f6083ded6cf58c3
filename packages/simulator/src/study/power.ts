import { quantile } from "@drift/stats/quantile";
import type { Random } from "@drift/stats/seeded-random";
import { wilsonInterval } from "@drift/stats/wilson-interval";
import { changeOf, floorRuleFires, oneCallFires, type Rule, verdicts } from "./rules.ts";
import { ITEMS, ONE_SITTING, type Shift, simulatedArm, type World } from "./world.ts";

const POWER = 0.8;
/** 18 points. Routing a larger drop would take more items than there are. */
export const MOST_LOST = 76;

export interface Setting {
  rule: Rule;
  world: World;
}

/** How many of `trials` changed arms are found. */
export function timesFound(setting: Setting, shift: Shift, trials: number, random: Random): number {
  let found = 0;
  for (let trial = 0; trial < trials; trial++) if (finds(setting, shift, random)) found++;
  return found;
}

/** The smallest drop, as a share of the items, that is found four times in five. Null if `MOST_LOST` is not. */
export function smallestFound(
  setting: Setting,
  kind: Shift["kind"],
  trials: number,
  random: Random,
): number | null {
  const suffices = (items: number): boolean =>
    reaches(setting, { kind, size: items / ITEMS }, trials, random);
  let [missed, found] = [0, 4];
  for (; !suffices(found); found = Math.min(MOST_LOST, 2 * found)) {
    if (found === MOST_LOST) return null;
    missed = found;
  }
  while (found - missed > 1) {
    const middle = (missed + found) >> 1;
    if (suffices(middle)) found = middle;
    else missed = middle;
  }
  return found / ITEMS;
}

/** The median of the `detectable` figures that reports print for unchanged arms. */
export function printedDetectable(setting: Setting, trials: number, random: Random): number | null {
  const printed = Array.from(
    { length: trials },
    () => verdicts(runsOf(setting, undefined, random)).at(-1)?.detectable ?? [],
  );
  return quantile(printed.flat(), 0.5);
}

/** Stops early once the answer is plain. */
function reaches(setting: Setting, shift: Shift, trials: number, random: Random): boolean {
  const batch = 20;
  let [found, made] = [0, 0];
  while (made < trials) {
    found += timesFound(setting, shift, batch, random);
    made += batch;
    const rate = wilsonInterval(found, made, 0.999);
    if (rate && (rate.low > POWER || rate.high < POWER)) break;
  }
  return found >= POWER * made;
}

function finds(setting: Setting, shift: Shift, random: Random): boolean {
  const runs = runsOf(setting, shift, random);
  const [previous, current] = runs;
  if (setting.rule === "oneCall") return oneCallFires(previous, current);
  if (setting.rule !== "floorRule") return verdicts(runs).at(-1)?.verdict === "changed";
  const [before, after] = runsOf(setting, undefined, random);
  return floorRuleFires(previous, current, changeOf(before, after));
}

function runsOf({ rule, world }: Setting, shift: Shift | undefined, random: Random) {
  const nextRun = simulatedArm(world, random);
  const plan = rule === "oneSitting" ? ONE_SITTING : {};
  return rule === "threeEarlier"
    ? ([nextRun(), nextRun(), nextRun(), nextRun({ shift })] as const)
    : ([nextRun(plan), nextRun({ ...plan, shift })] as const);
}
