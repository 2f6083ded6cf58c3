import { count, oneOf, section } from "@drift/input/fields";
import type { z } from "zod";
import type { Schedule } from "./project.ts";

/** An arm gets at most one scheduled sitting a day. */
const DAYS = { month: 28, week: 7 };

/** Five if that divides the repeats, else the nearest number that does and still fits in a week. */
const USUAL_SITTINGS = [5, 6, 7, 4, 3, 2];

export const scheduleSection = section({
  every: oneOf(["month", "week"]).default("month"),
  sittings: count(DAYS.month).optional(),
}).default({ every: "month" });

export function toSchedule({ every, sittings }: z.output<typeof scheduleSection>, repeats: number): Schedule {
  return { every, sittings: sittings ?? USUAL_SITTINGS.find((usual) => repeats % usual === 0) ?? 1 };
}

/** What is wrong with the number of sittings, if anything. */
export function checkSittings({ every, sittings }: Schedule, repeats: number): string | null {
  const fitting = Array.from({ length: DAYS[every] }, (_, day) => day + 1).filter((n) => repeats % n === 0);
  if (fitting.includes(sittings)) return null;
  const fault =
    sittings > DAYS[every]
      ? `${sittings} sittings, a day apart, do not fit in a ${every}`
      : `${repeats} repeats cannot be shared equally among ${sittings} sittings`;
  return `${fault}. Set "sittings" to one of ${fitting.join(", ")}, or change "repeats".`;
}
