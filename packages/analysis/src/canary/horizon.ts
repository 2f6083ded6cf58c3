import { CANARY_LEVELS } from "./levels.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

/** The oldest day that the judge of `day` remembers. */
export function horizonOf(day: string): string {
  return new Date(Date.parse(day) - CANARY_LEVELS.horizonDays * DAY_MS).toISOString().slice(0, 10);
}
