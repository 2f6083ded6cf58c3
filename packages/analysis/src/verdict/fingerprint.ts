import { sum } from "@drift/stats/mean";
import { quantile } from "@drift/stats/quantile";
import type { FingerprintSignal } from "./judgement.ts";
import { UNKNOWN } from "./run-matrix.ts";
import { type Day, span, type Timeline } from "./timeline.ts";

export interface Fingerprint {
  signal: FingerprintSignal;
  /** The place of the first day that shows the new fingerprint, if it fired. */
  onset: number | null;
  /** Days that departed from it, after which it came back. */
  lapses: number[];
}

/** For each day, whether it departs from the first, or null if it cannot say. */
type Departures = (boolean | null)[];

/** A stray call in a hundred is a vendor's slip, and not a new model. */
const STRAY_SHARE = 0.01;

/** Whether the served model id, or the input-token count of identical requests, was constant and now differs. */
export function fingerprintOf(timeline: Timeline): Fingerprint {
  const days = timeline.days.slice(timeline.pool);
  const start = timeline.start - timeline.pool;
  const [models, tokens] = [servedModels(days), inputTokens(days)];
  const [byModel, byTokens] = [course(models.departures, start), course(tokens.departures, start)];
  const onsets = [byModel?.onset, byTokens?.onset].filter((onset) => typeof onset === "number");
  const tested = byModel || byTokens ? "quiet" : "untested";
  return {
    signal: {
      state: onsets.length > 0 ? "fired" : tested,
      servedModel: typeof byModel?.onset === "number" ? models.since(byModel.onset) : null,
      inputTokens: typeof byTokens?.onset === "number" ? tokens.since(byTokens.onset) : null,
    },
    onset: onsets.length > 0 ? timeline.pool + Math.min(...onsets) : null,
    lapses: [...(byModel?.lapses ?? []), ...(byTokens?.lapses ?? [])].map((day) => timeline.pool + day),
  };
}

/** Null unless the baseline was constant, but for one lapse, and the judged run can be held against it. */
function course(departures: Departures, start: number): { onset: number | null; lapses: number[] } | null {
  const lastAgreeing = departures.lastIndexOf(false);
  const onset = departures.indexOf(true, lastAgreeing + 1);
  const lapses = span(0, lastAgreeing).filter((day) => departures[day]);
  const agreeing = departures.slice(0, start).filter((departs) => departs === false).length;
  const earlierLapses = lapses.filter((day) => day < start).length;
  const constant = agreeing > 0 && (earlierLapses === 0 || (earlierLapses === 1 && agreeing >= 3));
  if (!constant || departures.slice(start).every((departs) => departs === null)) return null;
  return { onset: onset < 0 ? null : onset, lapses };
}

function servedModels(days: readonly Day[]) {
  const strays = ({ servedModels: served }: Day, model: string): boolean =>
    (served.get(model) ?? 0) < (1 - STRAY_SHARE) * sum([...served.values()]);
  const sole = days.map((day) => [...day.servedModels.keys()].find((model) => !strays(day, model)));
  // The baseline may begin with the day of a swap, which saw both models.
  const first = sole.findIndex((model) => model !== undefined);
  const before = sole[first] ?? "";
  return {
    departures: days.map((day, at) =>
      first < 0 || (at === 0 && first === 1) || day.servedModels.size === 0 ? null : strays(day, before),
    ),
    since(onset: number): FingerprintSignal["servedModel"] {
      const served = new Set(days.slice(onset).flatMap((day) => [...day.servedModels.keys()]));
      return { before, after: [...served].filter((model) => model !== before).sort() };
    },
  };
}

function inputTokens(days: readonly Day[]) {
  const items = days[0]?.places.length ?? 0;
  const [counts, requests] = [new Int32Array(items), new Int32Array(items)];
  const readings = days.map(({ passes, places }) => {
    const shifts: [item: number, shift: number][] = [];
    let known = 0;
    for (const pass of passes) {
      if (!pass.inputTokens) continue;
      for (let item = 0; item < items; item++) {
        const place = places[item] ?? -1;
        const [count, request] = [pass.inputTokens[place] ?? UNKNOWN, pass.requests?.[place] ?? UNKNOWN];
        if (count === UNKNOWN) continue;
        if (counts[item] === UNKNOWN || requests[item] !== request)
          [counts[item], requests[item]] = [count, request];
        if (count !== counts[item]) shifts.push([item, count - (counts[item] ?? 0)]);
        known++;
      }
    }
    return { shifts, departs: known === 0 ? null : shifts.length > STRAY_SHARE * known };
  });
  return {
    departures: readings.map(({ departs }) => departs),
    since(onset: number): FingerprintSignal["inputTokens"] {
      const shifts = new Map(readings.slice(onset).flatMap((reading) => reading.shifts));
      return { items: shifts.size, shift: quantile([...shifts.values()], 0.5) ?? 0 };
    },
  };
}
