import { canaryRows } from "@drift/analysis/canary/canary-history";
import { judgeDay } from "@drift/analysis/canary/judge-day";
import type { JudgedDay } from "@drift/analysis/canary/judged-day";
import { CANARY_LEVELS } from "@drift/analysis/canary/levels";
import type { Random } from "@drift/stats/seeded-random";
import { type CanaryWorld, canaryArm, dayName } from "./canary-world.ts";

/** The share of calls that a partial swap reaches. */
export const PARTLY = 0.3;

export interface SwapTrial {
  onSecondDay: boolean;
  /** In two weeks there was one alarm, and it named the swap's first day. */
  onceAndDated: boolean;
  /** A swap that reaches only some calls was found within a week. */
  partlyInAWeek: boolean;
}

/** One arm that is swapped after 14 to 70 days, for all its calls or for some. */
export function swapTrial(world: CanaryWorld, random: Random): SwapTrial {
  const { fewestBaselineDays, mostBaselineDays } = CANARY_LEVELS;
  const onset = fewestBaselineDays + Math.floor(random() * (mostBaselineDays + 1));
  const arm = canaryArm(world, random);
  const follow = (earlier: JudgedDay[], days: number, reach: number): JudgedDay[] => {
    const past = [...earlier];
    while (past.length < earlier.length + days) past.push(judgeDay(past, arm(past.length, reach).reading));
    return past.slice(earlier.length);
  };
  const before = follow([], onset, 0);
  const swapped = follow(before, 14, 1);
  const onsets = swapped.flatMap(({ alarm }) => alarm?.after[0] ?? []);
  return {
    onSecondDay: swapped.findIndex(({ alarm }) => alarm) === 1,
    onceAndDated: onsets.length === 1 && onsets[0] === dayName(onset),
    partlyInAWeek: follow(before, 7, PARTLY).some(({ alarm }) => alarm),
  };
}

export interface QuietYear {
  alarms: number;
  /** Odd days after the first two weeks, those shown as incidents, and ordinary days that were. */
  odd: number;
  shown: number;
  wronglyShown: number;
}

/** One arm's first year, in which the model never changes. */
export function quietYear(world: CanaryWorld, random: Random): QuietYear {
  const arm = canaryArm(world, random);
  const days = Array.from({ length: 365 }, (_, day) => arm(day, 0));
  const past: JudgedDay[] = [];
  for (const { reading } of days) past.push(judgeDay(past, reading));
  const judged = canaryRows(past)
    .map(({ state }, day) => ({ shown: state === "incident" || state === "unusual", odd: days[day]?.odd }))
    .slice(CANARY_LEVELS.fewestBaselineDays);
  return {
    alarms: past.filter(({ alarm }) => alarm).length,
    odd: judged.filter(({ odd }) => odd).length,
    shown: judged.filter(({ odd, shown }) => odd && shown).length,
    wronglyShown: judged.filter(({ odd, shown }) => !odd && shown).length,
  };
}
