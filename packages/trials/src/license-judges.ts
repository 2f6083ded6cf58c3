import { LICENCE, type Licence } from "@drift/analysis/judges/licence";
import { type JudgedLabel, LICENCE_TERMS, weighJudge } from "@drift/analysis/judges/weigh-judge";
import { judgedPool, type PooledAnswer, type PoolSource, shownKey } from "@drift/analysis/labels/answer-pool";
import { labelBasis } from "@drift/analysis/labels/label-basis";
import { settleLabels, standingLabels } from "@drift/analysis/labels/settle-labels";
import { grade } from "@drift/graders/grade";
import { readVerdict } from "@drift/graders/judge/read-verdict";
import { InputError } from "@drift/input/input-error";
import type { Project } from "@drift/project/project";
import type { Call } from "@drift/records/call";
import type { Entry } from "@drift/records/entry-kind";
import { readIdentities } from "@drift/records/keyring";
import { createUnsealer } from "@drift/records/sealing";
import type { Budget } from "@drift/runner/budget";
import type { RunContext } from "@drift/runner/task";
import type { Item, Suite } from "@drift/suite/suite";
import { itemHash, suiteHash } from "@drift/suite/suite-hash";
import { promptFor } from "./examine/open-judges.ts";
import { requireUsable } from "./examine/scoring-model.ts";
import { acceptRubrics, type Judge, requireAccepted, suiteJudges } from "./examine/suite-judges.ts";
import type { NamedSuite } from "./resolve-suite.ts";
import { runTrial } from "./run-trial.ts";

export interface Licensing extends NamedSuite {
  project: Project | null;
  budget: Budget;
}

interface Labelled {
  answer: PooledAnswer;
  item: Item;
  text: string;
  label: boolean;
}

/** `unfinished` says why a judge could not be heard out. That neither grants a licence nor takes one away. */
export interface Examinations {
  licences: Entry<Licence>[];
  unfinished: string[];
}

/** Examines each of a suite's judges on the answers that people have labelled, and records how it did. */
export async function licenseJudges(context: RunContext, plan: Licensing): Promise<Examinations> {
  const { writer, env } = context;
  const { records } = writer;
  const judges = await suiteJudges(context, plan.suite, plan.project);
  requireAccepted(writer, judges, plan.path);
  const labels = standingLabels(records, "passed");
  const runs = [...new Set(labels.map(({ run }) => run))].flatMap((run) => records.run(run) ?? []);
  const source = { records, runs, identities: readIdentities(env) };
  const papers = [];
  for (const judge of judges) {
    const labelled = await labelledAnswers(source, judge, settleLabels(labels));
    requireEnough(labelled, plan.path);
    requireUsable("judge", judge.arm, plan.budget.limit !== null);
    papers.push({ judge, labelled });
  }
  acceptRubrics(writer, judges, null);

  const result: Examinations = { licences: [], unfinished: [] };
  for (const { judge, labelled } of papers) {
    const heard = await hearJudge(context, plan, judge, labelled);
    if (typeof heard === "string") {
      result.unfinished.push(`${judge.id.model} was not heard out. ${heard}`);
      continue;
    }
    const basis = labelBasis(
      labelled.map(({ answer }) => answer),
      labels,
    );
    const simulated = basis.simulated || plan.project?.simulated === true;
    const { run, cost_usd, answers } = heard;
    writer.note(LICENCE, {
      ...judge.id,
      run,
      suite: plan.suite.name,
      ...weighJudge(answers),
      ...basis,
      simulated,
      cost_usd,
    });
    result.licences.push(...records.entries(LICENCE, { last: 1 }));
  }
  return result;
}

/** The same words to the same question count once, so that copies cannot narrow an interval. */
async function labelledAnswers(
  source: PoolSource,
  { items }: Judge,
  settled: Map<string, boolean>,
): Promise<Labelled[]> {
  const byShown = new Map(items.map((item) => [shownKey(item), item]));
  const labelled = new Map<string, Labelled>();
  for (const answer of await judgedPool(source, items)) {
    const label = settled.get(answer.id);
    const text = label === undefined ? null : await answer.text();
    if (label === undefined || text === null) continue;
    const shown = shownKey(answer.item);
    labelled.set(shown + text, { answer, item: byShown.get(shown) as Item, text, label });
  }
  return [...labelled.values()];
}

function requireEnough(labelled: Labelled[], path: string): void {
  const passes = labelled.filter(({ label }) => label).length;
  const fails = labelled.length - passes;
  if (Math.min(passes, fails) >= LICENCE_TERMS.leastLabels) return;
  throw new InputError(
    `A licence needs at least ${LICENCE_TERMS.leastLabels} answers labelled as passing and as many as failing, and under today's criteria there are ${passes} and ${fails}. Label more with: drift label --suite ${path}`,
  );
}

/** Asks the judge in a trial of its own, so that its replies are kept, budgeted and resumed like any others. */
async function hearJudge(
  context: RunContext,
  { project, budget }: Licensing,
  judge: Judge,
  labelled: Labelled[],
): Promise<{ run: string; cost_usd: number | null; answers: JudgedLabel[] } | string> {
  const side = { arm: judge.arm, suite: promptSuite(judge, labelled), repeats: LICENCE_TERMS.repeats };
  const simulated = project?.simulated ?? false;
  const { run, sides } = await runTrial(context, {
    purpose: "licence",
    sides: [side],
    simulated,
    budget,
    resume: true,
    tolerance: 0,
  });
  const { answers, stopped } = sides[0] as (typeof sides)[number];
  if (stopped) return stopped.reason;

  const unseal = createUnsealer(context.writer.records, readIdentities(context.env));
  const replies = new Map(labelled.map(({ answer }) => [answer.id, [] as (Call | null)[]]));
  for (const call of answers.calls) replies.get(call.item)?.push(await unseal(call));
  const judged = labelled.map((each) => ({
    label: each.label,
    verdicts: (replies.get(each.answer.id) ?? []).map((reply) => verdictOf(reply, each)),
  }));
  return { run, cost_usd: answers.cost_usd, answers: judged };
}

function promptSuite(judge: Judge, labelled: Labelled[]): Suite {
  const items = labelled.map(({ answer, item, text }): Item => {
    const question = {
      input: promptFor(judge, item, text),
      scoring: "exact_match" as const,
      expected: null,
      salt: item.salt,
    };
    const held_out = item.held_out || answer.item.held_out;
    return { id: answer.id, hash: itemHash(question), block: null, held_out, ...question };
  });
  return {
    name: `licence ${judge.id.rubric_hash}`,
    hash: suiteHash(items),
    publish: false,
    items,
    locked: [],
  };
}

function verdictOf(reply: Call | null, { item, text }: Labelled): boolean | null {
  if (reply?.outcome !== "answered") return null;
  return grade(item, { text, evidence: { score: readVerdict(reply.text ?? "", text).score } }).passed;
}
