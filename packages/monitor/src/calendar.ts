import type { Schedule } from "@drift/project/project";

const DAY_MS = 24 * 60 * 60 * 1000;

/** A day in UTC, as `2027-01-05`. Days sort as text. */
export type Day = string;

export function dayOf(time: Date | string): Day {
  return new Date(time).toISOString().slice(0, 10);
}

export function addDays(day: Day, days: number): Day {
  return dayOf(new Date(Date.parse(day) + days * DAY_MS));
}

export function startOf(day: Day): string {
  return new Date(day).toISOString();
}

export function laterOf(first: Day, ...others: (Day | undefined)[]): Day {
  return others.reduce<Day>((latest, day) => (day !== undefined && day > latest ? day : latest), first);
}

export interface Period {
  /** `2027-01`, or for an ISO week `2027-W01`. */
  id: string;
  /** The first day of the one after it. */
  next: Day;
}

export function periodOf(day: Day, every: Schedule["every"]): Period {
  const date = new Date(day);
  if (every === "month") {
    return {
      id: day.slice(0, 7),
      next: dayOf(new Date(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + 1))),
    };
  }
  const monday = addDays(day, -((date.getUTCDay() + 6) % 7));
  // An ISO week belongs to the year that has its Thursday.
  const thursday = addDays(monday, 3);
  const year = thursday.slice(0, 4);
  const week = Math.floor((Date.parse(thursday) - Date.parse(`${year}-01-01`)) / (7 * DAY_MS)) + 1;
  return { id: `${year}-W${String(week).padStart(2, "0")}`, next: addDays(monday, 7) };
}
