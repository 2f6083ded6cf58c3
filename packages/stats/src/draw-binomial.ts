import { logChoose } from "./log-gamma.ts";
import type { Random } from "./seeded-random.ts";

/** The successes in `n` trials, from one draw, by searching outwards from the mode (Kemp 1986). */
export function drawBinomial(n: number, chance: number, random: Random): number {
  if (n === 0 || chance <= 0) return 0;
  if (chance >= 1) return n;
  const odds = chance / (1 - chance);
  const mode = Math.floor((n + 1) * chance);
  let up = Math.exp(logChoose(n, mode) + mode * Math.log(chance) + (n - mode) * Math.log1p(-chance));
  let down = up;
  let left = random() - up;
  for (let step = 1; left > 0 && step <= n; step++) {
    up *= (odds * (n - mode - step + 1)) / (mode + step);
    left -= up;
    if (left <= 0) return mode + step;
    down *= (mode - step + 1) / (odds * (n - mode + step));
    left -= down;
    if (left <= 0) return mode - step;
  }
  return mode;
}
