import { rateInterval } from "@drift/stats/rate-interval";
import type { Change } from "../change.ts";
import type { ArmSummary, Reason } from "../run-summary.ts";
import { judgeArm } from "../verdict/judge-arm.ts";
import type { Carry } from "./conclusion.ts";
import type { Digest } from "./digests.ts";
import { floorRule } from "./floor-rule.ts";
import { shareTrue } from "./item-rates.ts";
import { type OutcomePair, pairedTest, pairOutcomes } from "./pair-outcomes.ts";
import type { ArmFacts, RunFacts } from "./run-facts.ts";
import { summariseBlocks } from "./summarise-blocks.ts";
import { leadingItems, notJudged, summariseJudgement } from "./summarise-judgement.ts";

export interface ArmInput {
  run: RunFacts;
  facts: ArmFacts;
  carry: Carry;
  /** This arm's digest in this run or an earlier one. */
  digestOf: (run: string) => Digest;
  /** The changes that the canary found in this arm. */
  known: Change[];
  controlChange: number | null;
}

export interface ArmResult {
  summary: ArmSummary;
  carry: Carry;
  digest: Digest;
}

export function summariseArm({ run, facts, carry, digestOf, known, controlChange }: ArmInput): ArmResult {
  const { arm } = facts;
  const digest = digestOf(run.run.run);
  const setAside = whySetAside(run, facts, digest);
  const judgement = setAside
    ? null
    : judgeArm({
        current: digest.matrix,
        memory: carry.memory,
        recall: (id) => digestOf(id).matrix,
        arms: run.arms.length,
        controlChange,
        knownOnsets: known.flatMap(({ onset }) => onset.at ?? []),
      });
  const judged = judgement ? summariseJudgement(judgement, known) : notJudged(setAside);
  const last = judgement && carry.previous !== null ? digestOf(carry.previous) : null;
  const previous = last?.matrix.settings === digest.matrix.settings ? last : null;
  const pairs = previous ? pairOutcomes(previous, digest) : [];
  const classic = sincePrevious(previous, pairs);
  const summary: ArmSummary = {
    id: arm.id,
    role: arm.role,
    provider: arm.settings?.provider ?? null,
    model: arm.settings?.model ?? null,
    mode: arm.settings?.mode ?? null,
    max_tokens: arm.settings?.max_tokens ?? null,
    planned: { repeats: arm.repeats, sittings: arm.sittings },
    finished: digest.finished,
    stopped: facts.stopped,
    retired: facts.stopped === "retired",
    marked: facts.marked,
    ...digest.figures,
    ...classic,
    floor_rule: floorRule({ ...arm, ...judged, ...digest.figures, ...classic }, controlChange),
    ...judged,
    baseline: judged.verdict === "baseline" ? whyBaseline(last, previous) : null,
    blocks: summariseBlocks(digest, pairs, judgement ? leadingItems(judgement) : []),
  };
  const usable = judgement !== null && judgement.reason !== "too_few_answers";
  return {
    summary,
    digest,
    carry: {
      arm: arm.id,
      memory: judgement ? judgement.memory : carry.memory,
      previous: usable ? run.run.run : carry.previous,
    },
  };
}

function whySetAside(
  { closed }: RunFacts,
  { marked, stopped }: ArmFacts,
  { finished }: Digest,
): Reason | null {
  if (marked !== null) return "marked";
  if (stopped === "retired") return "retired";
  if (finished) return null;
  return closed === null ? "unfinished" : "closed";
}

function whyBaseline(last: Digest | null, withSameSettings: Digest | null): ArmSummary["baseline"] {
  if (last === null) return "first_run";
  return withSameSettings === null ? "new_settings" : "new_items";
}

function sincePrevious(
  previous: Digest | null,
  pairs: OutcomePair[],
): Pick<ArmSummary, "previous" | "change" | "mcnemar"> {
  const test = pairedTest(pairs);
  const accuracy = shareTrue(pairs.map(({ before }) => before));
  if (!previous || !test || !accuracy) return { previous: null, change: null, mcnemar: null };
  const { shift, regressed, improved, p } = test;
  const { length, refused, cut_off } = previous.figures;
  return {
    previous: { run: previous.matrix.run, items: pairs.length, accuracy, shift, length, refused, cut_off },
    change: rateInterval(regressed + improved, pairs.length),
    mcnemar: { regressed, improved, p },
  };
}
