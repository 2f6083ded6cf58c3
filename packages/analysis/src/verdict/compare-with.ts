import { expectedItems, gradedItems, requestMoved } from "./coverage.ts";
import { detectableDrop } from "./detectable-drop.ts";
import { type Evidence, findChange } from "./find-change.ts";
import { floorRule } from "./floor-rule.ts";
import { incidentsAmong } from "./incidents.ts";
import type { JudgeInput } from "./judge-input.ts";
import type { BaselineRun, Compared, FoundChange, Incident, Signals } from "./judgement.ts";
import { type Layout, layOut } from "./lay-out.ts";
import { UNTESTED } from "./measure.ts";
import { noiseOf } from "./noise.ts";
import { extendBaseline, toBaseline } from "./remember.ts";
import { scoresOf } from "./scores.ts";
import { directionOf, firedSignals, signalsOf } from "./signals-of.ts";
import { daysAt, partsOf, refTo, span } from "./timeline.ts";

/** What a run shows against one baseline, before anything is asked of whether it may be judged. */
export interface Comparison {
  signals: Signals;
  compared: Compared;
  change: FoundChange | null;
  incidents: Incident[];
  detectable: number | null;
  requestMoved: boolean;
  /** The baseline for the next run. */
  next: BaselineRun[];
  /** The baseline for the next run, should the change prove not to last. */
  without: BaselineRun[];
}

export function compareWith(baseline: readonly BaselineRun[], input: JudgeInput): Comparison {
  const { current, recall, arms } = input;
  const layout = layOut(current, baseline, recall);
  const { days, start, own } = layout;
  const scores = scoresOf(days);
  const evidence = findChange(layout, scores, arms, input.knownOnsets ?? []);
  const { finding, fingerprint, known } = evidence;

  const [before, after] = [daysAt(layout, finding.before), daysAt(layout, finding.after)];
  const previous = recall(days[start - 1]?.run ?? "");
  const items = gradedItems(before, after);
  const standIn =
    finding.onset === start ? () => floorRule(previous, current, input.controlChange) : () => UNTESTED;
  const context = { ...finding, ids: current.ids, items };
  const signals = signalsOf(
    finding.aspects,
    context,
    fingerprint.signal,
    finding.bySittings ? null : standIn(),
  );
  const change = changeFrom(layout, evidence, signals);

  const restart = Math.max(change ? finding.onset : 0, fingerprint.onset ?? 0, known?.onset ?? 0);
  const settled = span(Math.max(restart, layout.pool), days.length);
  const incidents = layout.leftOut ?? incidentsAmong(days, scores, settled, fingerprint.lapses);
  const kept = layout.leftOut ? own : days.slice(restart === 0 ? start : restart);
  return {
    signals,
    compared: {
      before: partsOf(before),
      after: partsOf(after),
      unit: finding.bySittings ? "sittings" : "one_sitting",
      items,
      of: expectedItems(previous, current),
    },
    change,
    incidents: incidents.filter(({ run }) => run === current.run),
    detectable: detectableDrop(noiseOf(scores, finding, items), arms),
    requestMoved: requestMoved(before.at(-1), after),
    next: extendBaseline(restart === 0 ? baseline : [], toBaseline(kept, incidents)),
    without: extendBaseline(baseline, toBaseline(days.slice(start, restart), [])),
  };
}

function changeFrom({ days, start }: Layout, evidence: Evidence, signals: Signals): FoundChange | null {
  const { finding, fingerprint, known } = evidence;
  const fired = firedSignals(signals);
  const onset = Math.min(finding.onset, fingerprint.onset ?? finding.onset);
  const first = days[onset];
  const last = days[finding.gradual ? (finding.before.at(-1) ?? 0) : onset - 1];
  if (fired.length === 0 || !first || !last) return null;
  const joins = known && (known.onset >= start || known.onset >= onset) ? known.since : null;
  const fingerprintDays = days.slice(fingerprint.onset ?? days.length).length;
  return {
    signals: fired,
    direction: directionOf(signals),
    confirmed: finding.bySittings || fingerprintDays > 1 || joins !== null,
    onset: refTo(first),
    lastBefore: { ...refTo(last), sitting: last.numbers.at(-1) ?? last.number },
    gradual: finding.gradual && fingerprint.onset === null,
    joins,
  };
}
