import { setTimeout as sleep } from "node:timers/promises";
import type { JsonObject } from "@drift/input/json";
import { seededRandom } from "@drift/stats/seeded-random";
import { AMOUNT, type Rule, requireOptions, SHARE, wholeNumber } from "../option-rules.ts";
import type { Model, ModelPrompt } from "./model.ts";

/** An object is sent as JSON, as a judge's `{ score: 4 }` is. An error is thrown. */
export type FakeAnswer = string | JsonObject | Error;

export interface FakeModelOptions {
  /** A list is given in turn, or with a `seed` at random. */
  answers:
    | readonly FakeAnswer[]
    | ((prompt: ModelPrompt, call: { index: number; random(): number }) => FakeAnswer);
  seed?: number;
  /** The share of calls that throw. */
  outageRate?: number;
  latencyMs?: number;
  costUsd?: number;
}

export interface FakeModel extends Model {
  /** What it was asked, in order. */
  readonly prompts: readonly ModelPrompt[];
}

const ANSWERS: Rule = [
  "a list of answers, or a function",
  (answers) => typeof answers === "function" || (Array.isArray(answers) && answers.length > 0),
];

/** A model that needs no key or network, and gives the same answers for the same seed. */
export function fakeModel(options: FakeModelOptions): FakeModel {
  const seeds = wholeNumber(0, 2 ** 32 - 1);
  const rules = { answers: ANSWERS, seed: seeds, outageRate: SHARE, latencyMs: AMOUNT, costUsd: AMOUNT };
  requireOptions(options, rules, ["answers"]);
  const { answers, seed, outageRate = 0, latencyMs = 0, costUsd = 0 } = options;
  const random = seededRandom(seed ?? 0);
  const prompts: ModelPrompt[] = [];

  function answerTo(prompt: ModelPrompt): FakeAnswer | undefined {
    const index = prompts.push(prompt) - 1;
    if (outageRate > 0 && random() < outageRate) return new Error("The fake model had an outage.");
    if (typeof answers === "function") return answers(prompt, { index, random });
    return answers[seed === undefined ? index % answers.length : Math.floor(random() * answers.length)];
  }

  return {
    name: "fake-model",
    pinned: true,
    prompts,
    async ask(prompt) {
      const answer = answerTo(prompt);
      if (latencyMs > 0) await sleep(latencyMs);
      if (answer instanceof Error) throw answer;
      return { text: typeof answer === "string" ? answer : JSON.stringify(answer), costUsd };
    },
  };
}
