import { InputError } from "@drift/input/input-error";
import { quote } from "@drift/input/quote";
import type { Records } from "@drift/records/records";
import type { Run } from "@drift/records/run";
import { selectRun } from "@drift/records/select-run";
import type { Interval } from "@drift/stats/interval";
import { requireArm } from "../require-arm.ts";
import { roundNumbers } from "../round-numbers.ts";
import type { ArmSummary } from "../run-summary.ts";
import { Digests } from "../summary/digests.ts";
import { runFacts } from "../summary/run-facts.ts";
import { Summariser } from "../summary/summariser.ts";
import { detectableDrop } from "../verdict/detectable-drop.ts";
import type { BaselineRun } from "../verdict/judgement.ts";
import { noiseWithin } from "../verdict/noise.ts";
import type { RunMatrix } from "../verdict/run-matrix.ts";
import { baselineDays, type Day, POOLED_RUNS } from "../verdict/timeline.ts";
import { type PlanName, plansFor } from "./plans.ts";
import { projectNoise, type Shape } from "./project-noise.ts";

/** Drops are fractions of the public items, found four times in five. Null if the items are too few for any. */
export interface Plan extends Shape {
  plan: PlanName;
  /** Against one earlier run of this shape, and against three. */
  detectable: number | null;
  detectable_pooled: number | null;
  /** Of one run of this arm, at what its calls last cost. */
  cost_usd: number | null;
}

export interface ArmPower {
  id: string;
  /** Its latest run with a verdict. */
  run: string | null;
  /** Why there are no plans. One call an item shows nothing of the noise. */
  reason: "no_verdict" | "one_call" | null;
  floor: Interval | null;
  /** How many sittings the noise was measured over. */
  measured_over: number;
  /** What the next run like it can find, against the baseline as it stands. */
  detectable: number | null;
  plans: Plan[];
}

export interface PanelPower {
  simulated: boolean;
  imported: boolean;
  arms: ArmPower[];
}

/** An arm's latest run with a verdict, and the baseline that it left. */
interface Latest {
  run: Run;
  summary: ArmSummary;
  baseline: BaselineRun[];
}

/** What each arm of the latest run can detect, and what runs of other shapes would detect and cost. */
export function panelPower(
  records: Records,
  { arm, ...asked }: Partial<Shape> & { arm?: string },
): PanelPower {
  const last = selectRun(records, {});
  const runs = records.runs("monitor").toReversed();
  if (arm !== undefined) requireArm(records, arm);
  if (arm !== undefined && !runs.some((run) => run.arms.some(({ id }) => id === arm))) {
    throw new InputError(`Only the canary has asked ${quote(arm)}. Make a run with \`drift run\` first.`);
  }
  const digests = new Digests();
  const summariser = new Summariser(records, digests);
  const found = (arm === undefined ? last.arms.map(({ id }) => id) : [arm]).map((id) => ({
    id,
    latest: latestVerdict(summariser, runs, id),
  }));
  const sources = found.map(({ latest }) => latest?.run ?? last);
  return roundNumbers({
    simulated: sources.some(({ simulated }) => simulated),
    imported: sources.some(({ origin }) => origin === "import"),
    arms: found.map(({ id, latest }) =>
      latest ? armPower(latest, (run) => matrixOf(records, digests, run, id), asked) : { id, ...NO_VERDICT },
    ),
  });
}

const NO_VERDICT: Omit<ArmPower, "id"> = {
  run: null,
  reason: "no_verdict",
  floor: null,
  measured_over: 0,
  detectable: null,
  plans: [],
};

function latestVerdict(summariser: Summariser, newestFirst: readonly Run[], arm: string): Latest | null {
  for (const run of newestFirst.filter(({ arms }) => arms.some(({ id }) => id === arm))) {
    const { summary, carries } = summariser.current(run);
    const judged = summary.arms.find(({ id, verdict }) => id === arm && verdict !== "not_judged");
    const baseline = carries.find((carry) => carry.arm === arm)?.memory?.baseline;
    if (judged && baseline) return { run, summary: judged, baseline };
  }
  return null;
}

function matrixOf(records: Records, digests: Digests, run: string, arm: string): RunMatrix {
  const facts = runFacts(records, selectRun(records, { run })).arms.find((each) => each.arm.id === arm);
  if (!facts) throw new Error(`Run ${run} has no arm ${arm}.`);
  return digests.get(records, run, facts).matrix;
}

function armPower(latest: Latest, recall: (run: string) => RunMatrix, asked: Partial<Shape>): ArmPower {
  const { run, summary } = latest;
  const days = pooledDays(latest, recall);
  const noise = noiseWithin(days);
  const facts = { id: summary.id, run: run.run, floor: summary.floor, measured_over: days.length };
  if (!noise) return { ...facts, reason: "one_call", detectable: null, plans: [] };
  const now = { items: summary.items, ...summary.planned };
  const drop = (shape: Shape, earlierDays: number): number | null =>
    detectableDrop(projectNoise(noise, shape, earlierDays), run.arms.length);
  const cost = ({ items, repeats }: Shape): number | null =>
    summary.cost_usd === null ? null : (summary.cost_usd * items * repeats) / (now.items * now.repeats);
  return {
    ...facts,
    reason: null,
    detectable: drop(now, days.length),
    plans: plansFor(now, asked).map((plan) => ({
      ...plan,
      detectable: drop(plan, plan.sittings),
      detectable_pooled: drop(plan, POOLED_RUNS * plan.sittings),
      cost_usd: cost(plan),
    })),
  };
}

/** The days that the next run will be held against. None is an incident, or from before a change. */
function pooledDays({ run, baseline }: Latest, recall: (run: string) => RunMatrix): Day[] {
  const pooled = baseline.filter(({ repeats }) => repeats === baseline.at(-1)?.repeats).slice(-POOLED_RUNS);
  const usual = pooled.map((part) => ({
    ...part,
    sittings: part.sittings.filter((number) => !part.incidents.includes(number)),
  }));
  return baselineDays(usual, recall, recall(run.run)).days;
}
