import type { Change } from "../change.ts";
import type { ArmSummary, MeasureSummary, Measures } from "../run-summary.ts";
import {
  type FoundChange,
  type Judgement,
  type Measure,
  type MovedItem,
  SIGNALS,
  type Signals,
} from "../verdict/judgement.ts";

/** Keeps a summary small when a whole block moves. */
const MOST_ITEMS = 50;

export type JudgementSummary = Pick<
  ArmSummary,
  | "verdict"
  | "reason"
  | "signals"
  | "untested"
  | "detectable"
  | "measures"
  | "compared"
  | "finding"
  | "earlier"
  | "incidents"
  | "request_moved"
>;

/** `known` are the canary's changes that the judgement was told of. */
export function summariseJudgement(judgement: Judgement, known: Change[]): JudgementSummary {
  const { verdict, reason, signals, compared, change, earlier, incidents, detectable } = judgement;
  return {
    verdict,
    reason,
    signals: change?.signals ?? [],
    untested: SIGNALS.filter((name) => signals[name].state === "untested"),
    detectable,
    measures: compared && summariseSignals(signals),
    compared,
    finding: change && summariseChange(change, known),
    earlier,
    incidents,
    request_moved: judgement.requestMoved,
  };
}

/** For a run that is not put to the tests at all. */
export function notJudged(reason: ArmSummary["reason"]): JudgementSummary {
  return {
    verdict: "not_judged",
    reason,
    signals: [],
    untested: [...SIGNALS],
    detectable: null,
    measures: null,
    compared: null,
    finding: null,
    earlier: null,
    incidents: [],
    request_moved: false,
  };
}

/** Every item behind the first measure that fired, which is the one that a finding quotes. */
export function leadingItems({ change, signals: { accuracy, answers } }: Judgement): MovedItem[] {
  const fired = [accuracy, answers.extracted, answers.wording].find(({ state }) => state === "fired");
  return change && fired ? fired.items : [];
}

function summariseSignals({ accuracy, answers, fingerprint }: Signals): Measures {
  return {
    accuracy: summariseMeasure(accuracy),
    answers: { by: answers.by, ...summariseMeasure(answers.extracted) },
    wording: summariseMeasure(answers.wording),
    fingerprint: {
      state: fingerprint.state,
      served_model: fingerprint.servedModel,
      input_tokens: fingerprint.inputTokens,
    },
  };
}

function summariseMeasure({ state, size, p, items }: Measure): MeasureSummary {
  return { state, size, p, moved: items.length, items: items.slice(0, MOST_ITEMS) };
}

function summariseChange(change: FoundChange, known: Change[]): ArmSummary["finding"] {
  const joined = change.joins === null ? undefined : known.findLast(({ onset }) => onset.at === change.joins);
  return {
    direction: change.direction,
    confirmed: change.confirmed || joined !== undefined,
    onset: joined?.onset ?? change.onset,
    last_before: joined?.last_before ?? change.lastBefore,
    gradual: change.gradual && !joined,
    joins: joined?.id ?? null,
  };
}
