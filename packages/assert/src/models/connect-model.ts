import { InputError } from "@drift/input/input-error";
import { Budget } from "@drift/runner/budget";
import { Caller, FATAL } from "@drift/runner/caller";
import { connect } from "@drift/runner/ready-arm";
import type { ReadyArm } from "@drift/runner/task";
import { type ArmChoice, resolveArms } from "@drift/trials/resolve-arms";
import type { Model } from "./model.ts";

class ModelOutage extends Error {
  override name = "ModelOutage";

  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** Asks through the runner's own caller, with its retries and its respect for rate limits. */
export async function connectModel(choice: ArmChoice & { maxAttempts?: number }): Promise<Model["ask"]> {
  const [resolved] = (await resolveArms([choice], null, process.env, new Date())) as [ReadyArm];
  if (resolved.missingKey) throw new InputError(`${resolved.id} needs a key. Set ${resolved.missingKey}.`);
  const arm = { ...resolved, max_attempts: choice.maxAttempts ?? resolved.max_attempts };
  const provider = await connect(arm);
  const newCaller = (): Caller => new Caller(arm, provider, new Budget(null), () => new Date());
  let current = newCaller();

  return async (prompt) => {
    // A caller gives up for good during an outage, but a model may be shared by many tests.
    if (current.stopped && !FATAL.some((cause) => cause === current.stopped?.cause)) current = newCaller();
    const caller = current;
    const asked = await caller.ask(prompt);
    if (asked === null) throw new ModelOutage(caller.stopped?.cause ?? "", caller.stopped?.reason ?? "");
    const { reply, cost_usd } = asked;
    if (reply.outcome === "failed") throw new ModelOutage(reply.cause, reply.error);
    return { text: reply.text, outcome: reply.outcome, costUsd: cost_usd, servedModel: reply.served_model };
  };
}
