import { quantile } from "@drift/stats/quantile";
import type { Alarm } from "./judged-day.ts";
import { CANARY_LEVELS } from "./levels.ts";
import type { Reading } from "./read-day.ts";

export type Departure = Pick<Alarm, "servedModel" | "inputTokens">;

/** What was constant in the baseline, and is the same new thing on every one of `days`. Null if nothing is. */
export function fingerprintDeparture(
  baseline: readonly Reading[],
  days: readonly Reading[],
): Departure | null {
  // A baseline may begin on the day of a swap, which saw both models.
  const settled = baseline.slice(1).slice(-CANARY_LEVELS.fewestBaselineDays);
  if (settled.length === 0) return null;
  const departure = { servedModel: servedModel(settled, days), inputTokens: inputTokens(settled, days) };
  return departure.servedModel || departure.inputTokens ? departure : null;
}

function servedModel(baseline: readonly Reading[], days: readonly Reading[]): Departure["servedModel"] {
  const named = baseline.map((day) => day.served_models).filter((models) => models.length > 0);
  const before = named[0]?.find((model) => named.every((models) => models.includes(model)));
  if (before === undefined) return null;
  const known = new Set(named.flat());
  const after = (days[0]?.served_models ?? []).filter(
    (model) => !known.has(model) && days.every((day) => day.served_models.includes(model)),
  );
  return after.length > 0 ? { before, after } : null;
}

function inputTokens(baseline: readonly Reading[], days: readonly Reading[]): Departure["inputTokens"] {
  const [before, after] = [constantCounts(baseline, 1), constantCounts(days, days.length)];
  const shifts = [...after].map(([key, count]) => count - (before.get(key) ?? count)).filter(Boolean);
  const shift = quantile(shifts, 0.5);
  if (shift === null || shifts.length < Math.min(CANARY_LEVELS.prompts, after.size)) return null;
  return { items: shifts.length, shift };
}

/** The input-token count of each prompt that had the same one throughout, on at least `fewest` days. */
function constantCounts(days: readonly Reading[], fewest: number): Map<number, number> {
  const seen = new Map<number, { count: number; days: number; varied: boolean }>();
  for (const { prompts } of days) {
    for (const [key, tokens] of prompts) {
      if (tokens === null) continue;
      const prompt = seen.get(key) ?? { count: tokens, days: 0, varied: false };
      if (prompt.days++ === 0) seen.set(key, prompt);
      prompt.varied ||= tokens !== prompt.count;
    }
  }
  const constant = new Map<number, number>();
  for (const [key, { count, days, varied }] of seen) if (days >= fewest && !varied) constant.set(key, count);
  return constant;
}
