import { recordedSource, type Source } from "@drift/analysis/compare/source";
import { contentHash } from "@drift/input/content-hash";
import type { ArmRun } from "@drift/records/arm-run";
import { entryKind } from "@drift/records/entry-kind";
import { recordedSettings } from "@drift/runner/open-run";
import { remainingBudget } from "@drift/runner/remaining-budget";
import type { RunContext, Stop } from "@drift/runner/task";
import type { ComparisonPlan } from "./plan-comparison.ts";
import { runComparison } from "./run-comparison.ts";
import type { TrialSide } from "./run-trial.ts";
import { RESUMABLE_MS } from "./unfinished-trial.ts";

/** A finished round. It is `open` until its series has made every round, and till then is not paid for twice. */
const SERIES_ROUND = entryKind<{ run: string; plan: string; open: boolean }>("series_round");

export interface SeriesPlan extends Omit<ComparisonPlan, "purpose" | "sides"> {
  /** Notes each finished round, so that `resume` can take it up. No two rounds may then ask the same. */
  resumable: boolean;
  /** Is told of a round before its calls. */
  announce?: (round: ComparisonPlan) => void;
  /** Whether to go on after an arm that has answered before stopped for this reason. */
  survives?: (stop: Stop) => boolean;
}

/** Trials that follow from each other's answers, under one budget. Once one has stopped short, no more are made. */
export class TrialSeries {
  stopped: (Stop & { arm: string }) | null = null;
  readonly answers: ArmRun[] = [];
  readonly #finished: { run: string; plan: string }[] = [];

  constructor(
    private readonly context: RunContext,
    private readonly plan: SeriesPlan,
  ) {}

  /** Each side's answers, or none at all if the series has stopped or a side has nothing to ask. */
  async ask(purpose: string, sides: TrialSide[]): Promise<Source[]> {
    if (this.stopped || sides.some(({ suite }) => suite.items.length === 0)) return [];
    const plan = contentHash([
      purpose,
      sides.map(({ arm, suite, repeats }) => [arm.id, recordedSettings(arm.settings), suite.hash, repeats]),
    ]);
    const { run, sources } = this.#resume(plan, sides) ?? (await this.#run({ ...this.plan, purpose, sides }));
    if (this.plan.resumable && !this.stopped) {
      this.#finished.push({ run, plan });
      this.context.writer.note(SERIES_ROUND, { run, plan, open: true });
    }
    return sources;
  }

  /** Ends the series. Unless it stopped short, the same plan will ask everything anew. */
  close(): void {
    if (this.stopped) return;
    for (const round of this.#finished) this.context.writer.note(SERIES_ROUND, { ...round, open: false });
  }

  async #run(round: ComparisonPlan): Promise<{ run: string; sources: Source[] }> {
    this.plan.announce?.(round);
    const { run, sources, sides } = await runComparison(this.context, round);
    for (const { answers, stopped } of sides) {
      this.answers.push(answers);
      if (stopped && !(this.plan.survives?.(stopped) && this.#hasAnswered(answers.arm.id)))
        this.stopped ??= { ...stopped, arm: answers.arm.id };
    }
    return { run, sources };
  }

  #hasAnswered(id: string): boolean {
    return this.answers.some(
      ({ arm, calls }) => arm.id === id && calls.some(({ outcome }) => outcome !== "failed"),
    );
  }

  #resume(plan: string, sides: TrialSide[]): { run: string; sources: Source[] } | null {
    const { writer } = this.context;
    const { records } = writer;
    const last = records.entries(SERIES_ROUND).findLast((round) => round.plan === plan);
    if (!this.plan.resume || !last?.open) return null;
    const { run } = last;
    const age = writer.now().getTime() - Date.parse(records.run(run)?.started_at ?? "");
    const sources = sides.map(({ arm }) => recordedSource(records, records.armRun(run, arm.id) as ArmRun));
    if (!(age <= RESUMABLE_MS) || sources.some(({ marked }) => marked !== undefined)) return null;
    const { budget } = this.plan;
    if (budget) budget.spent += remainingBudget(records, budget.limit, [run]).spent;
    this.answers.push(...sources.map(({ answers }) => answers));
    const note = `Run ${run} was made earlier, by the same command before it stopped short.`;
    return {
      run,
      sources: sources.map((each) => ({ ...each, disclosures: [...(each.disclosures ?? []), note] })),
    };
  }
}
