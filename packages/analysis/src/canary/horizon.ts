import { CANARY_LEVELS } from "./levels.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

/** The oldest day that is in view on `day`: by default, the oldest that its judge remembers. */
export function horizonOf(day: string, days: number = CANARY_LEVELS.horizonDays): string {
  return new Date(Date.parse(day) - days * DAY_MS).toISOString().slice(0, 10);
}
