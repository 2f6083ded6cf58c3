import { logChoose } from "@drift/stats/log-gamma";
import { sum } from "@drift/stats/mean";
import { normalQuantile } from "@drift/stats/normal-distribution";
import { tQuantile } from "@drift/stats/t-distribution";
import { hasEnoughDays, LEAST_VARIANCE } from "./across-sittings.ts";
import { LEVELS, levelFor } from "./levels.ts";
import { type Noise, ownVariance } from "./noise.ts";

const Z_POWER = 0.8416;

/**
 * The share of items that must go from always right to always wrong for some signal to fire four times in five.
 * Null if the items are too few for that. These are approximations, which the study checks against `judgeArm`.
 */
export function detectableDrop(noise: Noise | null, arms: number): number | null {
  if (!noise) return null;
  const least = hasEnoughDays(noise.before, noise.after)
    ? Math.min(byAccuracy(noise, arms), byAnswers(noise, arms))
    : acrossItemsByAccuracy(noise, LEVELS.alone / arms / 2);
  const lost = Math.ceil(least);
  return lost > noise.items ? null : lost / noise.items;
}

function byAccuracy(noise: Noise, arms: number): number {
  const level = levelFor("accuracy", noise.before, noise.after);
  const { wavering, days } = noise.accuracy;
  return Math.max(
    acrossItemsByAccuracy(noise, level.items / arms / 2),
    acrossSittings(noise, Math.max(days, ownVariance(wavering)), level.sittings / arms / 2),
  );
}

/** An item that is wrong as often as right mismatches the baseline either way, so it adds little noise here. */
function byAnswers(noise: Noise, arms: number): number {
  const level = levelFor("answers", noise.before, noise.after);
  const { wavering, days } = noise.answers;
  const scale = scaleOf(noise);
  const own = sum(wavering.map(({ share, variance }) => variance * (1 - 2 * share) ** 2));
  const spread = Math.sqrt(own * scale + 2 * sum(wavering.map(({ variance }) => (variance * scale) ** 2)));
  const z = -normalQuantile(level.items / arms);
  return Math.max(
    together(withoutNoise(noise, level.items / arms), z * spread) + Z_POWER * spread,
    acrossSittings(noise, Math.max(days, own), level.sittings / arms),
  );
}

/** Shuffled mismatches have a long tail, so two demands come to more than their hypotenuse. Fitted by simulation. */
function together(one: number, other: number): number {
  return (one ** 1.4 + other ** 1.4) ** (1 / 1.4);
}

/** The lost items are shuffled too, so each adds to the spread that their sum must pass. */
function acrossItemsByAccuracy(noise: Noise, tail: number): number {
  const z = -normalQuantile(tail);
  const variance = ownVariance(noise.accuracy.wavering) * scaleOf(noise);
  const half = (z * z) / (noise.before + noise.after - 1) / 2;
  const slack = Z_POWER * Math.sqrt(variance);
  // The root of m = z·√(variance + m / (days − 1)) + slack.
  const lost = slack + half + Math.sqrt(half * half + 2 * half * slack + z * z * variance);
  return Math.max(lost, withoutNoise(noise, tail));
}

/** With the normal approximation to the noncentral t (Abramowitz and Stegun 26.7.10). */
function acrossSittings(noise: Noise, variance: number, tail: number): number {
  const df = noise.before + noise.after - 2;
  const t = -tQuantile(tail, df);
  const shift = t * (1 - 1 / (4 * df)) + Z_POWER * Math.sqrt(1 + (t * t) / (2 * df));
  const least = t * Math.sqrt(LEAST_VARIANCE / noise.repeats);
  return Math.max(least, shift * Math.sqrt(variance)) * Math.sqrt(scaleOf(noise));
}

/** Even if nothing else wavers, a shuffle may deal all of a lost item's wrong days to the later side. */
function withoutNoise({ before, after }: Noise, tail: number): number {
  return -Math.log(tail) / logChoose(before + after, after);
}

function scaleOf({ before, after }: Noise): number {
  return 1 / before + 1 / after;
}
