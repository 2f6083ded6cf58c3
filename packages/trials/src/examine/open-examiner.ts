import type { Project } from "@drift/project/project";
import type { Budget } from "@drift/runner/budget";
import { openSources } from "@drift/runner/examine/examiner";
import { localOpeners } from "@drift/runner/examine/open-local-examiner";
import type { ReadyArm, RunContext } from "@drift/runner/task";
import type { Suite } from "@drift/suite/suite";
import { ScoringAccount } from "./scoring-account.ts";
import { ScoringCalls } from "./scoring-calls.ts";
import { acceptRubrics, requireAccepted, suiteJudges } from "./suite-judges.ts";

/** What the scorers `custom`, `semantic` and `llm_judge` need to know of a trial. */
export interface ScoringPlan {
  /** Its `judges` and `embedders` say how to call the models that score. */
  project?: Project | null | undefined;
  /** The suite's file or folder, beside which a custom scorer lies. By default the project's. */
  suitePath?: string | undefined;
}

export interface TrialExaminer {
  /** The trial's context, with `examine`, and a signal that also stops the arms once a scoring model has stopped. */
  context: RunContext;
  /** Records what the run's reports must disclose. */
  begin(): void;
  /** Records what scoring cost, and lets the scorers go. */
  close(): Promise<void>;
}

/** Readies every scorer that the sides' suites use. It throws `InputError` now for whatever would fail later. */
export async function openExaminer(
  context: RunContext,
  run: string,
  sides: readonly { arm: ReadyArm; suite: Suite }[],
  budget: Budget,
  { project = null, suitePath = project?.suite ?? "." }: ScoringPlan,
): Promise<TrialExaminer> {
  const { writer } = context;
  const suites = [...new Map(sides.map(({ suite }) => [suite.hash, suite])).values()];
  const judges = (await Promise.all(suites.map((suite) => suiteJudges(context, suite, project)))).flat();
  requireAccepted(writer, judges, suitePath);

  const account = new ScoringAccount(writer, run);
  const calls = new ScoringCalls(context, budget, account);
  const arms = sides.map(({ arm }) => arm);
  const { examine, disclosures, close } = await openSources(
    suites.flatMap(({ items }) => items),
    {
      ...localOpeners(suitePath),
      semantic: async (items) =>
        (await import("./open-embedders.ts")).openEmbedders(items, calls, project, context),
      llm_judge: async () =>
        (await import("./open-judges.ts")).openJudges(judges, calls, writer.records, arms),
    },
  );
  acceptRubrics(writer, judges, null);
  return {
    context: { ...context, examine, signal: calls.signal, scorerStop: () => calls.stopped },
    begin() {
      if (disclosures.length > 0) account.open(disclosures);
    },
    async close() {
      await close();
      account.close();
    },
  };
}
