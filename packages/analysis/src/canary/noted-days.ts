import type { Records } from "@drift/records/records";
import { canaryRunId } from "@drift/records/run";
import { CANARY_DAY, type NotedDay } from "./judged-day.ts";

/** Each arm's days as they were last judged, oldest first. */
export function notedDays(
  records: Records,
  { arm, from }: { arm?: string; from?: string | undefined },
): Map<string, NotedDay[]> {
  const arms = new Map<string, Map<string, NotedDay>>();
  const runFrom = from === undefined ? undefined : canaryRunId(from);
  for (const { at: _, ...day } of records.entries(CANARY_DAY, { arm, runFrom })) {
    arms.set(day.arm, (arms.get(day.arm) ?? new Map()).set(day.day, day));
  }
  const inOrder = (days: Map<string, NotedDay>) =>
    [...days.values()].sort((a, b) => (a.day < b.day ? -1 : 1));
  return new Map([...arms].map(([id, days]) => [id, inOrder(days)]));
}
