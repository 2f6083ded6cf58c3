import type { Asking, Fault, ModelListing, ModelReply, ModelSpec } from "./behaviour.ts";
import { chance, pick } from "./chance.ts";
import { CHARACTERS_PER_TOKEN, countInputTokens, countTokens } from "./count-tokens.ts";
import { embedWords } from "./embed-words.ts";
import { Ledger } from "./ledger.ts";

/** Live calls that fail at random, before they reach the model. */
export interface RandomFaults {
  rate: number;
  seed?: number;
  /** By default, every fault that passes at once when the call is made again. */
  kinds?: Fault["fault"][];
  /** By default 0, so that tests do not wait. */
  retryAfterSeconds?: number;
}

/** A reply with nothing left to its default. */
export type Completion = Required<ModelReply>;

const PASSING: Fault["fault"][] = [
  "rate_limit",
  "server_error",
  "error_in_200",
  "html",
  "half_json",
  "dropped",
];
const REAL_MODEL = /claude|gpt-|gemini|gemma|llama|mistral|qwen|deepseek|smollm/i;

/** The models behind every vendor's API, and the count of what they were asked. */
export class ModelHost {
  readonly ledger = new Ledger();
  faults: RandomFaults | undefined;
  readonly now: () => Date;
  readonly #models = new Map<string, ModelListing>();
  readonly #prompts = new Map<string, { attempts: number; asked: number }>();

  constructor(now: () => Date) {
    this.now = now;
  }

  set(name: string, spec: ModelSpec | null): void {
    if (REAL_MODEL.test(name)) {
      throw new Error(`A simulated model may not bear a real name, as "${name}" does. Try "sim-small".`);
    }
    if (spec === null) this.#models.delete(name);
    else this.#models.set(name, typeof spec === "function" ? { answer: spec } : spec);
  }

  /** The model, unless it is unknown or past its end. */
  find(name: string): ModelListing | undefined {
    const model = this.#models.get(name);
    return model?.endsAt && model.endsAt <= this.now() ? undefined : model;
  }

  names(): string[] {
    return [...this.#models.keys()].filter((name) => this.find(name));
  }

  async complete(asking: Asking, tier: "live" | "batch"): Promise<Completion | Fault> {
    const line = this.ledger.line(asking.model, asking.input);
    line.requests++;
    const answer = this.find(asking.model)?.answer;
    if (!answer) return { fault: "retired" };

    const key = JSON.stringify([asking.model, asking.system, asking.turns, asking.input, asking.choices]);
    const counts = this.#prompts.get(key) ?? { attempts: 0, asked: 0 };
    this.#prompts.set(key, counts);
    const fault = tier === "live" && this.#randomFault(key, counts.attempts++);
    if (fault) return fault;

    const outcome = await answer({ ...asking, asked: counts.asked++ });
    const reply = typeof outcome === "string" ? { text: outcome } : outcome;
    if ("fault" in reply) return reply;
    const completion = fillIn(reply, asking);
    line.calls++;
    line.batchCalls += Number(tier === "batch");
    line.inputTokens += completion.inputTokens;
    line.outputTokens += completion.outputTokens;
    return completion;
  }

  /** One vector a text, or null if there is no such model. */
  embed(name: string, texts: string[]): number[][] | null {
    const model = this.find(name);
    if (!model) return null;
    return texts.map((text) => {
      const line = this.ledger.line(name, text);
      line.requests++;
      line.calls++;
      line.inputTokens += countTokens(text);
      return (model.embed ?? embedWords)(text);
    });
  }

  #randomFault(prompt: string, attempt: number): Fault | null {
    if (!this.faults) return null;
    const { rate, seed = 0, kinds = PASSING, retryAfterSeconds = 0 } = this.faults;
    if (chance(seed, attempt, prompt) >= rate) return null;
    return { fault: pick(kinds, "kind", seed, attempt, prompt), retryAfterSeconds };
  }
}

function fillIn(reply: ModelReply, asking: Asking): Completion {
  const { choiceField, maxTokens } = asking;
  const structured = choiceField !== null && reply.stop !== "refused";
  const text = structured ? JSON.stringify({ [choiceField]: reply.text }) : reply.text;
  const reasoningTokens = reply.reasoningTokens ?? 0;
  const completion: Completion = {
    text,
    stop: reply.stop ?? "done",
    servedModel: reply.servedModel ?? asking.model,
    inputTokens: reply.inputTokens ?? countInputTokens(asking),
    outputTokens: reply.outputTokens ?? countTokens(text) + reasoningTokens,
    reasoningTokens,
  };
  if (reply.stop || maxTokens === null || completion.outputTokens <= maxTokens) return completion;
  const thinking = Math.min(reasoningTokens, maxTokens);
  return {
    ...completion,
    text: text.slice(0, (maxTokens - thinking) * CHARACTERS_PER_TOKEN),
    stop: "cut_off",
    outputTokens: maxTokens,
    reasoningTokens: thinking,
  };
}
