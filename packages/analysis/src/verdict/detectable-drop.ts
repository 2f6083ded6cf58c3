import { normalQuantile } from "@drift/stats/normal-distribution";
import { tQuantile } from "@drift/stats/t-distribution";
import { hasEnoughDays, LEAST_VARIANCE } from "./across-sittings.ts";
import { LEVELS } from "./levels.ts";
import type { Noise } from "./noise.ts";

const Z_POWER = 0.8416;

/** The share of items that must go from always right to always wrong to be found four times in five. */
export function detectableDrop(noise: Noise, arms: number): number | null {
  const { before, after, itemVariance, dayVariance, repeats } = noise;
  const scale = 1 / before + 1 / after;
  const both = hasEnoughDays(before, after);
  const z = -normalQuantile((both ? LEVELS.accuracy.items : LEVELS.alone) / arms / 2);
  let lost = 1;
  const spread = (m: number) => Math.sqrt(itemVariance * scale + m / (before + after - 1));
  while (lost < z * spread(lost) + Z_POWER * Math.sqrt(itemVariance * scale)) lost++;
  if (both) {
    const t = -tQuantile(LEVELS.accuracy.sittings / arms / 2, before + after - 2);
    lost = Math.max(
      lost,
      (t + Z_POWER) * Math.sqrt(Math.max(dayVariance ?? 0, LEAST_VARIANCE / repeats) * scale),
    );
  }
  return lost > noise.items ? null : lost / noise.items;
}
