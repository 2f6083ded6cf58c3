import { recordedSource, type Source } from "@drift/analysis/compare/source";
import { contentHash } from "@drift/input/content-hash";
import type { ArmRun } from "@drift/records/arm-run";
import { entryKind } from "@drift/records/entry-kind";
import { recordedSettings } from "@drift/runner/open-run";
import { remainingBudget } from "@drift/runner/remaining-budget";
import type { ReadyArm, RunContext } from "@drift/runner/task";
import type { Item, Suite } from "@drift/suite/suite";
import { suiteHash } from "@drift/suite/suite-hash";
import type { ComparisonPlan } from "@drift/trials/plan-comparison";
import { runComparison } from "@drift/trials/run-comparison";
import type { TrialSide } from "@drift/trials/run-trial";
import { RESUMABLE_MS } from "@drift/trials/unfinished-trial";
import { type Asker, type Replies, type RoundOptions, toReplies } from "./asker.ts";
import type { Evidence } from "./conclude-probe.ts";
import { type Both, mapBoth } from "./measure.ts";

/** A finished round. It is `open` until its probe has made every round, and till then is not paid for twice. */
const PROBE_ROUND = entryKind<{ run: string; plan: string; open: boolean }>("probe_round");

const NO_REPLIES: Replies = new Map();

/** Makes each round a trial, under one budget. `announce` is told of a round before its calls. */
export class TrialAsker implements Asker, Evidence {
  readonly rounds: Both<Source>[] = [];
  readonly aides: Source[] = [];
  readonly templates: Both<string | undefined>;
  stopped = false;
  readonly #sides: Both<TrialSide>;
  readonly #made: { run: string; plan: string }[] = [];

  constructor(
    private readonly context: RunContext,
    private readonly plan: ComparisonPlan,
    private readonly announce: (round: ComparisonPlan) => void,
  ) {
    this.#sides = plan.sides as [TrialSide, TrialSide];
    this.templates = mapBoth(this.#sides, ({ arm }) => arm.settings.template);
  }

  async sides(round: string, items: Both<Item[]>, { once, bare }: RoundOptions = {}): Promise<Both<Replies>> {
    if (this.stopped || items.some((own) => own.length === 0)) return [NO_REPLIES, NO_REPLIES];
    const sides = mapBoth(this.#sides, ({ arm, repeats }, side) => ({
      arm: bare ? withoutTemplate(arm) : arm,
      suite: this.#suite(items[side]),
      repeats: once ? 1 : repeats,
    }));
    const sources = (await this.#ask(round, [...sides])) as [Source, Source];
    this.rounds.push(sources);
    return mapBoth(sources, ({ answers }) => toReplies(answers.calls));
  }

  async aide(round: string, arm: ReadyArm, items: Item[]): Promise<Replies> {
    if (this.stopped || items.length === 0) return NO_REPLIES;
    const side = { arm: withoutTemplate(arm), suite: this.#suite(items), repeats: 1 };
    const sources = await this.#ask(round, [side]);
    this.aides.push(...sources);
    return toReplies(sources.flatMap(({ answers }) => answers.calls));
  }

  /** Ends the probe. Unless it stopped short, the same command will ask everything anew. */
  close(): void {
    if (this.stopped) return;
    for (const round of this.#made) this.context.writer.note(PROBE_ROUND, { ...round, open: false });
  }

  #suite(items: Item[]): Suite {
    return { name: this.#sides[0].suite.name, hash: suiteHash(items), publish: false, items, locked: [] };
  }

  async #ask(purpose: string, sides: TrialSide[]): Promise<Source[]> {
    const plan = contentHash([
      purpose,
      sides.map(({ arm, suite, repeats }) => [arm.id, recordedSettings(arm.settings), suite.hash, repeats]),
    ]);
    const { run, sources } = this.#resume(plan, sides) ?? (await this.#run({ ...this.plan, purpose, sides }));
    this.stopped = sources.some(({ stopped, answers }) => stopped || !answers.finished);
    if (!this.stopped) this.context.writer.note(PROBE_ROUND, { run, plan, open: true });
    this.#made.push({ run, plan });
    return sources;
  }

  #run(round: ComparisonPlan): ReturnType<typeof runComparison> {
    this.announce(round);
    return runComparison(this.context, round);
  }

  #resume(plan: string, sides: TrialSide[]): { run: string; sources: Source[] } | null {
    const { writer } = this.context;
    const { records } = writer;
    const last = records.entries(PROBE_ROUND).findLast((round) => round.plan === plan);
    if (!this.plan.resume || !last?.open) return null;
    const { run } = last;
    const age = writer.now().getTime() - Date.parse(records.run(run)?.started_at ?? "");
    const sources = sides.map(({ arm }) => recordedSource(records, records.armRun(run, arm.id) as ArmRun));
    if (!(age <= RESUMABLE_MS) || sources.some(({ marked }) => marked !== undefined)) return null;
    const { budget } = this.plan;
    if (budget) budget.spent += remainingBudget(records, budget.limit, [run]).spent;
    const note = `Run ${run} was made earlier, by the same command before it stopped short.`;
    return {
      run,
      sources: sources.map((each) => ({ ...each, disclosures: [...(each.disclosures ?? []), note] })),
    };
  }
}

function withoutTemplate(arm: ReadyArm): ReadyArm {
  const { template: _, ...settings } = arm.settings;
  return { ...arm, settings };
}
