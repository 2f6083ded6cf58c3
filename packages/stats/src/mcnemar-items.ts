import { normalQuantile } from "./normal-distribution.ts";

/** The items among which McNemar's test finds the change `d` four times in five: `mcnemarDetectable` inverted. */
export function mcnemarItems(floor: number, d: number, alpha: number): number {
  const discordant = Math.min(1, floor + d);
  const reach =
    normalQuantile(1 - alpha / 2) * Math.sqrt(discordant) +
    normalQuantile(0.8) * Math.sqrt(discordant - d * d);
  return Math.ceil((reach / d) ** 2);
}
