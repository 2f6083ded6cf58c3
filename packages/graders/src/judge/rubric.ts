import { contentHash } from "@drift/input/content-hash";
import type { Json } from "@drift/input/json";

/** How a judge is told to grade, whatever the question and the answer. */
export interface Rubric {
  /** Stands in for the built-in prompt. It holds `JUDGE_PLACEHOLDERS`. */
  template?: string | undefined;
  /** The lowest and the highest score that the judge may give. By default 0 and 1. */
  scale?: Scale | undefined;
}

export type Scale = readonly [low: number, high: number];

export const UNIT_SCALE: Scale = [0, 1];
export const JUDGE_PLACEHOLDERS = ["question", "target_block", "output"];

/** A judge is one pinned model with one rubric. Licences and stored verdicts name it so. */
export type JudgeId = {
  /** As `provider:model`. */
  model: string;
  rubric_hash: string;
};

/** Raise it with any change to what `judgePrompt` writes: a licence must not outlive the prompt it tested. */
const PROMPT_VERSION = 1;
const HASH_LENGTH = 16;

/** `rest` is whatever else decides the verdict, such as the criteria's text and the passing score. */
export function rubricHash({ template, scale = UNIT_SCALE }: Rubric, rest: Json): string {
  const covered = { version: PROMPT_VERSION, template: template?.replaceAll("\r\n", "\n"), scale, rest };
  return contentHash(covered).slice(0, HASH_LENGTH);
}
