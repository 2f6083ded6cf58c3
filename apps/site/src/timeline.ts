import type { ArmSummary, RunSummary } from "@drift/analysis/run-summary";
import type { Schedule } from "@drift/project/project";

/** A place in an arm's history. With no `arm`, it is a run that the arm missed, or a period with no run. */
export interface Slot {
  label: string;
  run: RunSummary | null;
  arm: ArmSummary | null;
}

export interface Measured extends Slot {
  run: RunSummary;
  arm: ArmSummary;
}

export interface Cadence {
  every: Schedule["every"];
  /** The time up to which the arm should have been measured, or null if nothing is owed. */
  until: string | null;
}

const WEEK_MS = 7 * 86_400_000;
const FIRST_MONDAY = Date.UTC(1970, 0, 5);

/** Each numbers its periods, and names one by its number. */
const PERIODS = {
  month: {
    of: (time: string) => new Date(time).getUTCFullYear() * 12 + new Date(time).getUTCMonth(),
    name: (period: number) => `${Math.floor(period / 12)}-${String((period % 12) + 1).padStart(2, "0")}`,
  },
  week: {
    of: (time: string) => Math.floor((Date.parse(time) - FIRST_MONDAY) / WEEK_MS),
    name: (period: number) => new Date(FIRST_MONDAY + period * WEEK_MS).toISOString().slice(0, 10),
  },
};

/** An arm's history from its first run, with a slot for each run that it should have had and did not. */
export function timeline(runs: readonly RunSummary[], id: string, cadence: Cadence | null): Slot[] {
  const slots = runs
    .map((run): Slot => ({ label: run.run, run, arm: run.arms.find((arm) => arm.id === id) ?? null }))
    // A run made by hand or by an alarm may be meant for one arm only.
    .filter(({ run, arm }) => arm !== null || run?.origin === "schedule" || run?.origin === "import");
  const first = slots.findIndex(isMeasured);
  if (first < 0) return [];
  return cadence ? withGaps(slots.slice(first), cadence) : slots.slice(first);
}

export function isMeasured(slot: Slot): slot is Measured {
  return slot.arm !== null;
}

/** Unfinished, with nothing known to have gone wrong. */
export function isUnderWay({ arm }: Measured): boolean {
  return arm.reason === "unfinished" && arm.stopped === null;
}

/** Imported runs have no schedule, but if most are a month or a week apart, a longer step is a gap. */
export function evidentCadence(runs: readonly RunSummary[]): Cadence | null {
  const every = (["month", "week"] as const).find((name) => {
    const periods = runs.flatMap(({ started_at }) => (started_at ? [PERIODS[name].of(started_at)] : []));
    const steps = periods.filter((period, place) => periods[place - 1] === period - 1).length;
    return steps * 2 >= runs.length;
  });
  return every ? { every, until: null } : null;
}

function withGaps(slots: Slot[], { every, until }: Cadence): Slot[] {
  const { of, name } = PERIODS[every];
  const filled: Slot[] = [];
  let last: number | null = null;
  const fillBefore = (period: number): void => {
    for (let missed = (last ?? period) + 1; missed < period; missed++) {
      filled.push({ label: name(missed), run: null, arm: null });
    }
    last = period;
  };
  for (const slot of slots) {
    if (slot.run?.started_at) fillBefore(of(slot.run.started_at));
    else last = null;
    filled.push(slot);
  }
  if (until) fillBefore(of(until) + 1);
  return filled;
}
