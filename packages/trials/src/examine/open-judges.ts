import { findLicence } from "@drift/analysis/judges/licence";
import type { Evidence } from "@drift/graders/grading";
import { itemQuestion, itemTarget } from "@drift/graders/judge/item-target";
import { judgePrompt } from "@drift/graders/judge/judge-prompt";
import { readVerdict } from "@drift/graders/judge/read-verdict";
import type { Reply } from "@drift/providers/provider";
import type { Records } from "@drift/records/records";
import type { EvidenceSource } from "@drift/runner/examine/examiner";
import { connect } from "@drift/runner/ready-arm";
import type { ReadyArm } from "@drift/runner/task";
import type { Item } from "@drift/suite/suite";
import type { AskScorer, ScoringCalls } from "./scoring-calls.ts";
import type { Judge } from "./suite-judges.ts";

export function promptFor({ rubric }: Judge, item: Item, answer: string): string {
  return judgePrompt(rubric, { question: itemQuestion(item), ...itemTarget(item), answer });
}

/** `llm_judge`: the score that the item's judge gives. Its whole reply is kept, readable or not. */
export async function openJudges(
  judges: Judge[],
  calls: ScoringCalls,
  records: Records,
  graded: ReadyArm[],
): Promise<EvidenceSource> {
  for (const { arm } of judges) calls.require("judge", arm);
  const opened = await Promise.all(
    judges.map(async (judge) => ({ judge, provider: await connect(judge.arm) })),
  );
  const byItem = new Map<string, { judge: Judge; ask: AskScorer }>();
  for (const { judge, provider } of opened) {
    const ask = calls.open("judge", judge.arm, provider);
    for (const { hash } of judge.items) byItem.set(hash, { judge, ask });
  }
  return {
    async gather(item, answer) {
      const { judge, ask } = byItem.get(item.hash) as { judge: Judge; ask: AskScorer };
      const asked = await ask(promptFor(judge, item, answer), item.held_out);
      if (asked === null) return { score: null, detail: "The judge was not asked.", source: judge.id };
      const { reply, cost_usd } = asked;
      return {
        ...readReply(reply, answer),
        source: { ...judge.id, served_model: reply.served_model, cost_usd },
      };
    },
    disclosures: judges.flatMap((judge) => disclose(judge, records, graded)),
    close: async () => void (await Promise.all(opened.map(({ provider }) => provider.close()))),
  };
}

function readReply(reply: Reply, answer: string): Evidence {
  if (reply.outcome === "failed") return { score: null, detail: `The judge's call failed. ${reply.error}` };
  return {
    score: reply.outcome === "answered" ? readVerdict(reply.text, answer).score : null,
    detail: reply.text,
  };
}

function disclose({ id, arm, rubric }: Judge, records: Records, graded: ReadyArm[]): string[] {
  const licence = findLicence(records, id);
  const standing = licence
    ? `was licensed against people's labels on ${licence.at.slice(0, 10)}`
    : "is not licensed against people's labels";
  const isGraded = graded.some(({ settings }) => settings.model === arm.settings.model);
  return [
    `Answers were graded by ${id.model} with rubric ${id.rubric_hash}. This judge ${standing}.`,
    ...(rubric.template === undefined ? [] : ["The suite overrides the built-in prompt judge_rubric."]),
    ...(isGraded ? [`${id.model} graded its own answers, which it may favour.`] : []),
  ];
}
