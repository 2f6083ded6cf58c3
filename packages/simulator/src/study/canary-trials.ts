import { canaryRows } from "@drift/analysis/canary/canary-history";
import { judgeDay } from "@drift/analysis/canary/judge-day";
import type { JudgedDay } from "@drift/analysis/canary/judged-day";
import { CANARY_LEVELS } from "@drift/analysis/canary/levels";
import type { Random } from "@drift/stats/seeded-random";
import { type CanaryWorld, canaryArm, dayName } from "./canary-world.ts";

export interface SwapTrial {
  /** The day of the swap, counted from 1, on which each alarm came. */
  alarms: number[];
  /** Whether the first alarm named the swap's first day. */
  rightOnset: boolean;
}

/** One arm that is swapped after 14 to 70 days, and is then followed for `days`. */
export function swapTrial(world: CanaryWorld, reach: number, days: number, random: Random): SwapTrial {
  const { fewestBaselineDays, mostBaselineDays } = CANARY_LEVELS;
  const onset = fewestBaselineDays + Math.floor(random() * (mostBaselineDays + 1));
  const arm = canaryArm(world, random);
  const past: JudgedDay[] = [];
  for (let day = 0; day < onset + days; day++)
    past.push(judgeDay(past, arm(day, day < onset ? 0 : reach).reading));
  const since = past.slice(onset);
  return {
    alarms: since.flatMap(({ alarm }, place) => (alarm ? [place + 1] : [])),
    rightOnset: since.find(({ alarm }) => alarm)?.alarm?.after[0] === dayName(onset),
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
