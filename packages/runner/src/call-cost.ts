import type { Scoring } from "@drift/graders/grading";
import { costOf } from "@drift/providers/cost-of";
import type { Prompt, Reply } from "@drift/providers/provider";
import type { Item } from "@drift/suite/suite";
import { itemPrompt } from "./item-prompt.ts";
import type { ReadyArm } from "./task.ts";

type PricedArm = Pick<ReadyArm, "settings" | "rate">;

/** More than any vendor's chat template adds to a turn. */
const TOKENS_AROUND_A_TURN = 100;
/** More than any vendor adds to explain a schema. */
const TOKENS_AROUND_A_SCHEMA = 1000;
const CHARACTERS_A_TOKEN = 4;
const USUAL_OUTPUT_TOKENS: Partial<Record<Scoring, number>> = {
  number: 250,
  choice: 150,
  yes_no: 100,
  constraints: 200,
  refusal: 200,
  exec_tests: 300,
};
const SHORT_OUTPUT_TOKENS = 80;

/** The most that one attempt can be billed: no tokenizer makes more than a token a byte. */
export function worstCost(prompt: Prompt, { settings, rate }: PricedArm): number {
  if (rate === null) return 0;
  const input =
    sentTexts(prompt, settings).reduce(
      (sum, text) => sum + Buffer.byteLength(text) + TOKENS_AROUND_A_TURN,
      0,
    ) + (prompt.choices ? TOKENS_AROUND_A_SCHEMA : 0);
  const usage = { input, output: settings.max_tokens };
  return Math.max(costOf(usage, rate) ?? 0, costOf({ ...usage, cache_write: input }, rate) ?? 0);
}

/** What asking each item once is likely to cost, from the prompts' length and their scorings, or from `replyTokens`. */
export function estimateCost(
  items: readonly Item[],
  { settings, rate }: PricedArm,
  replyTokens?: number,
): number | null {
  if (rate === null) return null;
  return items.reduce((sum, item) => {
    const input = sentTexts(itemPrompt(item, settings), settings).join("").length / CHARACTERS_A_TOKEN;
    const usual = replyTokens ?? USUAL_OUTPUT_TOKENS[item.scoring] ?? SHORT_OUTPUT_TOKENS;
    const output = Math.min(usual, settings.max_tokens);
    return sum + (costOf({ input, output }, rate) ?? 0);
  }, 0);
}

/** Errors that show that the request never reached the vendor. */
const NEVER_SENT =
  /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|ENETUNREACH|CONNECT_TIMEOUT|connect timeout|cert/i;

/** What a reply cost, where its usage says; or else, if the model may have run, the most that it could have. */
export function chargeFor(
  reply: Reply,
  arm: PricedArm,
  worst: number,
): { cost: number | null; unconfirmed: number } {
  const cost = reply.usage && arm.rate && costOf(reply.usage, arm.rate);
  if (cost !== null) return { cost, unconfirmed: 0 };
  const mayBeBilled =
    reply.outcome !== "failed" ||
    (reply.status === null
      ? reply.request_hash !== null && !NEVER_SENT.test(reply.error)
      : reply.status < 300);
  return { cost: null, unconfirmed: mayBeBilled ? worst : 0 };
}

function sentTexts(
  { input, history = [], choices }: Prompt,
  { system, params }: PricedArm["settings"],
): string[] {
  const extras = [system, params && JSON.stringify(params), choices?.join()];
  return [input, ...history.map(({ text }) => text), ...extras.filter((text) => text !== undefined)];
}
