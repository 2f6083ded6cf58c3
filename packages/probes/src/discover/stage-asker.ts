import { type ItemAnswers, pairItems } from "@drift/analysis/compare/pair-items";
import type { ArmRun } from "@drift/records/arm-run";
import type { Budget } from "@drift/runner/budget";
import type { ReadyArm, RunContext } from "@drift/runner/task";
import { buildSuite, type SuiteCase } from "@drift/suite/build-suite";
import { TrialSeries } from "@drift/trials/trial-series";
import type { Discovery, Tally } from "./discovery.ts";
import type { Asker } from "./sift-candidates.ts";

export interface Panel {
  baseline: ReadyArm;
  candidate: ReadyArm;
  proposer: ReadyArm;
  simulated: boolean;
  /** One for every call, the proposer's included. */
  budget: Budget;
}

/** Makes each stage of a search a trial of its own, so that no stage can reuse another's answers. */
export class StageAsker implements Asker {
  readonly series: TrialSeries;

  constructor(
    context: RunContext,
    private readonly panel: Panel,
  ) {
    this.series = new TrialSeries(context, {
      simulated: panel.simulated,
      budget: panel.budget,
      disclosures: [],
      resumable: false,
      // A vendor that turns down some of the proposer's prompts is not down.
      survives: ({ cause }) => cause === "rejected",
    });
  }

  get stopped(): Discovery["stopped"] {
    return this.series.stopped;
  }

  async propose(input: string): Promise<string> {
    const [answers] = await this.#ask("propose", [this.#proposer({})], [{ input }], 1);
    // A reply that hit the token cap still holds whole cases.
    return answers?.calls[0]?.text ?? "";
  }

  async solve(cases: SuiteCase[]): Promise<Map<string, boolean>> {
    const [answers] = await this.#ask("solve", [this.#proposer(this.panel.baseline.settings)], cases, 1);
    return new Map(
      answers?.calls.flatMap(({ item, grade }) =>
        typeof grade?.passed === "boolean" ? [[item, grade.passed] as const] : [],
      ),
    );
  }

  async pair(stage: string, cases: SuiteCase[], repeats: number): Promise<Map<string, Tally>> {
    const [before, after] = await this.#ask(
      stage,
      [this.panel.baseline, this.panel.candidate],
      cases,
      repeats,
    );
    const pairs = before && after ? pairItems(before, after).pairs : [];
    return new Map(pairs.map(({ item, baseline, candidate }) => [item.id, tally(baseline, candidate)]));
  }

  /** It writes without instructions, and answers with those of the models, on which the right answer may depend. */
  #proposer({ system, template }: Partial<ReadyArm["settings"]>): ReadyArm {
    const { proposer } = this.panel;
    return { ...proposer, settings: { ...proposer.settings, system, template } };
  }

  async #ask(stage: string, arms: ReadyArm[], cases: SuiteCase[], repeats: number): Promise<ArmRun[]> {
    if (cases.length === 0) return [];
    const purpose = `discover-${stage}`;
    const suite = buildSuite(purpose, cases, { openPrompts: true });
    const sides = arms.map((arm) => ({ arm, suite, repeats }));
    return (await this.series.ask(purpose, sides)).map(({ answers }) => answers);
  }
}

function tally(baseline: ItemAnswers, candidate: ItemAnswers): Tally {
  const grades = ({ calls }: ItemAnswers): boolean[] => calls.flatMap(({ grade }) => grade?.passed ?? []);
  const after = grades(candidate);
  const before = grades(baseline).slice(0, after.length);
  const count = (first: boolean, second: boolean): number =>
    before.filter((passed, place) => passed === first && after[place] === second).length;
  return {
    pairs: before.length,
    regressions: count(true, false),
    improvements: count(false, true),
    bothWrong: count(false, false),
  };
}
