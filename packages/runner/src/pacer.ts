import { setTimeout as sleep } from "node:timers/promises";

/** Spaces one arm's requests, and holds them all back when the vendor asks. Its clock never jumps. */
export class Pacer {
  readonly #gapMs: number;
  #next = 0;

  constructor(requestsPerMinute: number | undefined) {
    this.#gapMs = requestsPerMinute ? 60_000 / requestsPerMinute : 0;
  }

  /** Waits for a turn, or until the signal. */
  async turn(signal: AbortSignal): Promise<void> {
    while (!signal.aborted && this.#next > performance.now())
      await pause(this.#next - performance.now(), signal);
    this.holdFor(this.#gapMs);
  }

  holdFor(ms: number): void {
    this.#next = Math.max(this.#next, performance.now() + ms);
  }
}

/** Waits so long, or until the signal. */
export function pause(ms: number, signal?: AbortSignal): Promise<void> {
  return sleep(Math.ceil(ms), undefined, { signal }).catch(() => undefined);
}
