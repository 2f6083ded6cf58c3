import { DeliveryError } from "./channels/sender.ts";

export type Sleep = (milliseconds: number) => Promise<void>;

const RETRY_WAITS_MS = [1000, 4000];
/** A server that asks for a longer wait is left until the next time. */
const LONGEST_WAIT_MS = 60_000;

/** Tries again while waiting may help. Returns a refusal of this message alone, and throws a failure of the channel. */
export async function sendPatiently(send: () => Promise<void>, sleep: Sleep): Promise<DeliveryError | null> {
  for (let attempt = 0; ; attempt++) {
    try {
      await send();
      return null;
    } catch (error) {
      if (!(error instanceof DeliveryError) || error.fault === "refused") throw error;
      if (error.fault !== "unreachable") return error;
      const wait = Math.max(RETRY_WAITS_MS[attempt] ?? Number.POSITIVE_INFINITY, error.retryAfterMs ?? 0);
      if (wait > LONGEST_WAIT_MS) throw error;
      await sleep(wait);
    }
  }
}
