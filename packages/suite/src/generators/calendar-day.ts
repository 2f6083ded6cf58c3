import type { Dice } from "./dice.ts";
import { at } from "./lists.ts";
import { MONTHS, WEEKDAYS } from "./vocabulary.ts";

const DAY_MS = 86_400_000;

/** Days are counted from 1 January 1970. */
export function drawDay(dice: Dice, firstYear: number, lastYear: number): number {
  return dice.int(Date.UTC(firstYear, 0, 1) / DAY_MS, Date.UTC(lastYear, 11, 31) / DAY_MS);
}

/** Spelt without `Intl`, whose output moves with the version of Node. */
export function writtenDate(day: number): string {
  const date = new Date(day * DAY_MS);
  return `${date.getUTCDate()} ${at(MONTHS, date.getUTCMonth())} ${date.getUTCFullYear()}`;
}

export function isoDate(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

export function weekdayOf(day: number): string {
  return at(WEEKDAYS, new Date(day * DAY_MS).getUTCDay());
}
