import { setMaxListeners } from "node:events";
import type { FailedReply, FailureCause, Prompt, Provider, Reply } from "@drift/providers/provider";
import type { Budget } from "./budget.ts";
import { chargeFor, worstCost } from "./call-cost.ts";
import { Pacer, pause } from "./pacer.ts";
import type { ReadyArm, Stop } from "./task.ts";

/** A call's last reply, and what all its attempts came to. */
export interface Asked {
  reply: Reply;
  at: Date;
  latency_ms: number | null;
  attempts: number;
  cost_usd: number | null;
  unconfirmed_usd: number;
}

export const FATAL: FailureCause[] = ["auth", "wrong_address", "quota", "retired"];
const FIRST_WAIT_MS = 250;
const LONGEST_BACK_OFF_MS = 30_000;
/** A vendor that asks for a longer wait has stopped the arm for now. */
const LONGEST_RETRY_AFTER_MS = 300_000;
/** So many different prompts failing with no success between them is an outage, not bad luck. */
const PROMPTS_THAT_SHOW_AN_OUTAGE = 8;
const ATTEMPTS_DURING_AN_OUTAGE = 2;
const GRACE_MS = 3000;

/** A vendor's error may quote the request, and errors are shown. The sealed body keeps the full text. */
function heldOutError({ status, cause }: FailedReply): string {
  return `A held-out item's call failed (${status ?? cause}).`;
}

export function budgetStop({ limit }: Budget): Stop {
  const reason = `The next call could pass the budget of US$${Number(limit?.toPrecision(4))}. Raise it, or lower max_tokens.`;
  return { cause: "budget", reason };
}

/** Makes one arm's calls: within its rate and the budget, with retries, until something stops the arm. */
export class Caller {
  stopped: Stop | null = null;
  readonly #pacer: Pacer;
  /** Ends every wait. */
  readonly #waits = new AbortController();
  /**
   * These end the requests in flight, one each. On a shared signal Node's removed listeners point to
   * each other, which keeps every reply in memory until a full collection.
   */
  readonly #requests: AbortController[] = [];
  readonly #spare: AbortController[] = [];
  readonly #failing = new Set<string>();

  constructor(
    private readonly arm: ReadyArm,
    private readonly provider: Pick<Provider, "ask">,
    private readonly budget: Budget,
    private readonly now: () => Date,
  ) {
    this.#pacer = new Pacer(arm.requests_per_minute);
    setMaxListeners(0, this.#waits.signal);
  }

  stop(stop: Stop): void {
    this.stopped ??= stop;
    this.#waits.abort();
  }

  /** Stops the arm, and gives up on the calls in flight unless they end soon. */
  readonly interrupt = (): void => {
    this.stop({ cause: "interrupted", reason: "It was interrupted." });
    setTimeout(() => {
      for (const request of this.#requests) request.abort();
    }, GRACE_MS).unref();
  };

  /** Null if the arm stopped before the first attempt. */
  async ask(prompt: Prompt, heldOut = false): Promise<Asked | null> {
    const worst = worstCost(prompt, this.arm);
    let asked: Asked | null = null;
    while (await this.#mayCall(worst)) {
      asked = await this.#attempt(prompt, worst, asked);
      if (asked.reply.outcome !== "failed") {
        this.#failing.clear();
        break;
      }
      if (heldOut) asked.reply.error = heldOutError(asked.reply);
      if (!(await this.#waitToRetry(asked.reply, asked.attempts))) {
        this.#giveUp(prompt, asked.reply);
        break;
      }
    }
    return asked;
  }

  async #mayCall(worst: number): Promise<boolean> {
    await this.#pacer.turn(this.#waits.signal);
    if (this.stopped) return false;
    if (!(await this.budget.reserve(worst))) this.stop(budgetStop(this.budget));
    else if (this.stopped) this.budget.settle(worst, 0);
    return !this.stopped;
  }

  async #attempt(prompt: Prompt, worst: number, before: Asked | null): Promise<Asked> {
    const at = this.now();
    const started = performance.now();
    const request = this.#spare.pop() ?? this.#newRequest();
    const reply = await this.provider.ask(prompt, request.signal);
    this.#spare.push(request);
    const { cost, unconfirmed } = chargeFor(reply, this.arm, worst);
    this.budget.settle(worst, (cost ?? 0) + unconfirmed);
    const earlier = before?.cost_usd ?? null;
    return {
      reply,
      at,
      latency_ms: Math.round(performance.now() - started),
      attempts: (before?.attempts ?? 0) + 1,
      cost_usd: earlier === null ? cost : earlier + (cost ?? 0),
      unconfirmed_usd: (before?.unconfirmed_usd ?? 0) + unconfirmed,
    };
  }

  #newRequest(): AbortController {
    const request = new AbortController();
    this.#requests.push(request);
    return request;
  }

  async #waitToRetry({ cause, error, retry_after_ms = 0 }: FailedReply, attempts: number): Promise<boolean> {
    if (FATAL.includes(cause) || retry_after_ms > LONGEST_RETRY_AFTER_MS) this.stop({ cause, reason: error });
    this.#pacer.holdFor(retry_after_ms);
    const most = Math.min(
      this.arm.max_attempts,
      this.#failing.size > 0 ? ATTEMPTS_DURING_AN_OUTAGE : Infinity,
    );
    if (this.stopped || cause === "rejected" || attempts >= most) return false;
    const backOff = Math.min(FIRST_WAIT_MS * 2 ** (attempts - 1), LONGEST_BACK_OFF_MS);
    await pause(backOff * (0.5 + Math.random() / 2), this.#waits.signal);
    return true;
  }

  #giveUp({ input }: Prompt, { cause, error }: FailedReply): void {
    this.#failing.add(input);
    if (this.#failing.size >= PROMPTS_THAT_SHOW_AN_OUTAGE) this.stop({ cause, reason: error });
  }
}
