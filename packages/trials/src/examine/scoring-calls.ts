import type { Provider, Reply } from "@drift/providers/provider";
import type { Budget } from "@drift/runner/budget";
import { worstCost } from "@drift/runner/call-cost";
import { Caller } from "@drift/runner/caller";
import type { ReadyArm, RunContext, Stop } from "@drift/runner/task";
import pLimit from "p-limit";
import type { ScoringAccount } from "./scoring-account.ts";
import { requireUsable, type ScoringJob } from "./scoring-model.ts";

/** Null if the call was never made. */
export type AskScorer = (
  input: string,
  heldOut: boolean,
) => Promise<{ reply: Reply; cost_usd: number | null } | null>;

/** After Ctrl-C, the answers in flight get this long to be scored. */
const GRACE_MS = 5000;

/** The calls of a trial's judges and embedders: paced, retried and budgeted like any other, and costed apart. */
export class ScoringCalls {
  /** Why a scoring model can no longer be asked. */
  stopped: Stop | null = null;
  readonly #stopping = new AbortController();

  constructor(
    private readonly context: RunContext,
    private readonly budget: Budget,
    private readonly account: ScoringAccount,
  ) {}

  /** For the arms, which must not go on paying for answers that nothing can score. */
  get signal(): AbortSignal {
    return AbortSignal.any([this.#stopping.signal, ...(this.context.signal ? [this.context.signal] : [])]);
  }

  require(job: ScoringJob, arm: ReadyArm): void {
    requireUsable(job, arm, this.budget.limit !== null);
  }

  open(job: ScoringJob, arm: ReadyArm, provider: Pick<Provider, "ask">): AskScorer {
    const caller = new Caller(arm, provider, this.budget, this.context.writer.now);
    this.context.signal?.addEventListener("abort", () => setTimeout(caller.interrupt, GRACE_MS).unref());
    const inTurn = pLimit(arm.concurrency);
    return async (input, heldOut) => {
      const asked = await inTurn(() =>
        this.account.spend(worstCost({ input }, arm), () => caller.ask({ input }, heldOut)),
      );
      if (caller.stopped) {
        this.stopped ??= { ...caller.stopped, reason: `The ${job} stopped. ${caller.stopped.reason}` };
        this.#stopping.abort();
      }
      return asked;
    };
  }
}
