import type { Records } from "@drift/records/records";
import type { Run } from "@drift/records/run";
import { listChanges } from "../list-changes.ts";
import { METHOD_VERSION } from "../method-version.ts";
import { roundNumbers } from "../round-numbers.ts";
import type { ArmSummary, RunSummary } from "../run-summary.ts";
import { type Carry, type Conclusion, standingConclusion } from "./conclusion.ts";
import { Digests } from "./digests.ts";
import { type ArmFacts, type RunFacts, runFacts, stampOf } from "./run-facts.ts";
import { type ArmResult, summariseArm } from "./summarise-arm.ts";
import { summarisePairs } from "./summarise-pairs.ts";

/** Summarises runs of a record that does not change meanwhile. */
export class Summariser {
  readonly #facts = new Map<string, RunFacts>();
  readonly #conclusions = new Map<string, Conclusion>();
  #history: Run[] | undefined;

  constructor(
    private readonly records: Records,
    private readonly digests = new Digests(),
  ) {}

  /** The recorded summary, unless there is none or the run has grown since. */
  recorded(run: Run): Conclusion | null {
    const standing = standingConclusion(this.records, run.run);
    return standing?.stamp === stampOf(this.#factsOf(run)) ? standing : null;
  }

  /** The recorded summary, or else a new one. */
  current(run: Run): Conclusion {
    const conclusion = this.#conclusions.get(run.run) ?? this.recorded(run) ?? this.compute(run);
    this.#conclusions.set(run.run, conclusion);
    return conclusion;
  }

  compute(run: Run): Conclusion {
    const facts = this.#factsOf(run);
    const results = new Map<ArmFacts, ArmResult>();
    const isControl = ({ arm }: ArmFacts) => arm.role === "control";
    for (const arm of facts.arms.filter(isControl)) results.set(arm, this.#arm(facts, arm, null));
    const changes = [...results.values()].flatMap(({ summary }) =>
      summary.verdict === "not_judged" ? [] : (summary.change?.value ?? []),
    );
    const controlChange = changes.length > 0 ? Math.max(...changes) : null;
    const arms = facts.arms.map((arm) => ({
      arm: arm.arm,
      ...(results.get(arm) ?? this.#arm(facts, arm, controlChange)),
    }));
    const summary = {
      ...describeRun(
        facts,
        arms.map(({ summary }) => summary),
      ),
      pairs: summarisePairs(arms.filter(({ summary }) => summary.verdict !== "not_judged")),
    };
    return {
      run: run.run,
      stamp: stampOf(facts),
      summary: roundNumbers(summary),
      carries: arms.map(({ carry }) => carry),
    };
  }

  #arm(run: RunFacts, facts: ArmFacts, controlChange: number | null): ArmResult {
    const arm = facts.arm.id;
    return summariseArm({
      run,
      facts,
      controlChange,
      carry: this.#carry(run.run.run, arm),
      known: listChanges(this.records, arm).filter((each) => each.source === "canary" && !each.withdrawn),
      digestOf: (id) => this.digests.get(this.records, id, this.#armFacts(id, arm)),
    });
  }

  #carry(run: string, arm: string): Carry {
    const history = this.#runs();
    const place = history.findIndex((each) => each.run === run);
    const last = history.findLast((each, at) => at < place && each.arms.some(({ id }) => id === arm));
    const carry = last && this.current(last).carries.find((each) => each.arm === arm);
    return carry ?? { arm, memory: null, previous: null };
  }

  #runs(): Run[] {
    this.#history ??= this.records.runs("monitor");
    return this.#history;
  }

  #factsOf(run: Run): RunFacts {
    const facts = this.#facts.get(run.run) ?? runFacts(this.records, run);
    this.#facts.set(run.run, facts);
    return facts;
  }

  #armFacts(runId: string, armId: string): ArmFacts {
    const run = this.#runs().find((each) => each.run === runId);
    const facts = run && this.#factsOf(run).arms.find(({ arm }) => arm.id === armId);
    if (!facts) throw new Error(`Run ${runId} has no arm ${armId}.`);
    return facts;
  }
}

function describeRun({ run, marked, closed }: RunFacts, arms: ArmSummary[]): Omit<RunSummary, "pairs"> {
  const finished = arms.every((arm) => arm.finished || arm.retired);
  const ends = arms.flatMap(({ span }) => span.to ?? []).sort();
  return {
    run: run.run,
    method: METHOD_VERSION,
    origin: run.origin,
    imported: run.origin === "import",
    simulated: run.simulated,
    publish: arms.every(({ suite }) => suite.publish),
    state: finished ? "finished" : closed === null ? "unfinished" : "closed",
    closed: finished ? null : closed,
    marked,
    started_at: run.started_at,
    ended_at: ends.at(-1) ?? null,
    calls: arms.reduce((sum, arm) => sum + arm.calls, 0),
    cost_usd: arms.reduce<number | null>(
      (sum, { cost_usd }) => (sum === null || cost_usd === null ? null : sum + cost_usd),
      0,
    ),
    control: controlState(arms.filter(({ role }) => role === "control").map(({ verdict }) => verdict)),
    arms,
  };
}

function controlState(verdicts: ArmSummary["verdict"][]): RunSummary["control"] {
  if (verdicts.includes("changed")) return "moved";
  return (["steady", "baseline", "not_judged"] as const).find((each) => verdicts.includes(each)) ?? "missing";
}
