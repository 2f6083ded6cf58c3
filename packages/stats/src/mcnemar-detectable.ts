import { bisect } from "./bisect.ts";
import { normalQuantile } from "./normal-distribution.ts";

/**
 * The change d that McNemar's test at `alpha` finds four times in five among `n` items, of which the share
 * `floor` disagree anyway. Connor (1987): n·d² = (1.96√ψ + 0.8416√(ψ − d²))², with ψ = floor + d.
 * Null when no change is large enough.
 * @example mcnemarDetectable(5 / 420, 420) // 0.02683
 */
export function mcnemarDetectable(floor: number, n: number, alpha = 0.05): number | null {
  const zLevel = normalQuantile(1 - alpha / 2);
  const zPower = normalQuantile(0.8);
  const surplus = (d: number): number => {
    const discordant = Math.min(1, floor + d);
    return Math.sqrt(n) * d - zLevel * Math.sqrt(discordant) - zPower * Math.sqrt(discordant - d * d);
  };
  return surplus(1) < 0 ? null : bisect(surplus, 0, 0, 1);
}
