import {
  type Direction,
  type FingerprintSignal,
  type Measure,
  SIGNALS,
  type SignalName,
  type Signals,
} from "./judgement.ts";
import { type MeasureContext, measure, UNTESTED } from "./measure.ts";
import type { Aspect } from "./scores.ts";
import type { AspectTest } from "./test-division.ts";

export const NO_SIGNALS: Signals = {
  accuracy: UNTESTED,
  answers: { ...UNTESTED, by: "sittings", extracted: UNTESTED, wording: UNTESTED },
  fingerprint: { state: "untested", servedModel: null, inputTokens: null },
};

/** `standIn` is the floor rule's word on the answers, when there are too few sittings to test them. */
export function signalsOf(
  tests: readonly AspectTest[],
  context: MeasureContext,
  fingerprint: FingerprintSignal,
  standIn: Measure | null,
): Signals {
  const of = (aspect: Aspect): Measure =>
    measure(
      tests.find(({ scores }) => scores.aspect === aspect),
      context,
    );
  const [extracted, wording] = [standIn ?? of("extracted"), of("wording")];
  const lead = extracted.state !== "fired" && wording.state === "fired" ? wording : extracted;
  return {
    accuracy: of("accuracy"),
    answers: { ...lead, by: standIn ? "floor_rule" : "sittings", extracted, wording },
    fingerprint,
  };
}

export function firedSignals(signals: Signals): SignalName[] {
  return SIGNALS.filter((name) => signals[name].state === "fired");
}

/** Once a change is established, which way accuracy went is a single question and needs less proof. */
const DIRECTION_LEVEL = 0.01;

export function directionOf({ accuracy: { state, size, p } }: Signals): Direction {
  if (!size || (state !== "fired" && (p.sittings ?? p.items ?? 1) > DIRECTION_LEVEL)) return "different";
  return size.value < 0 ? "worse" : "better";
}
