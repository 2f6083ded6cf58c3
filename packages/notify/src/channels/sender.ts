import { InputError } from "@drift/input/input-error";
import type { Message } from "../message.ts";

export type Env = Record<string, string | undefined>;

/** An open channel. */
export interface Sender {
  /** Throws a `DeliveryError` unless the receiver took the message. */
  send(message: Message): Promise<void>;
  close(): void | Promise<void>;
}

/**
 * `unreachable`: the next message would fail too, and waiting may help. `refused`: waiting will not.
 * `message`: only this one was turned down. `recipient`: its mailbox does not exist.
 * `partial`: some of its recipients have it, so it is not sent again.
 */
type Fault = "unreachable" | "refused" | "message" | "recipient" | "partial";

/** Its message holds no URL, secret or recipient, so it may be logged. */
export class DeliveryError extends Error {
  override name = "DeliveryError";

  constructor(
    message: string,
    readonly fault: Fault,
    readonly retryAfterMs: number | null = null,
  ) {
    super(message);
  }
}

export function readVariable(env: Env, name: string): string {
  const value = env[name]?.trim();
  if (value) return value;
  throw new InputError(
    `${name} is not set. Set it in the environment, or take the channel out of drift.yaml.`,
  );
}
