import type { Writer } from "@drift/records/writer";
import type { Asked } from "@drift/runner/caller";
import { SCORING } from "@drift/runner/scoring-log";

/** Each line allows for this much more than is needed, so that thousands of calls take a few dozen lines. */
const HEADROOM = 1.1;

/** What one attempt at a trial spends on scoring. The ledger is told ahead of the calls, so a kill hides none. */
export class ScoringAccount {
  readonly #attempt: number;
  #cost_usd: number | null = 0;
  /** What the calls that have ended may have been billed. */
  #charged = 0;
  #inFlight = 0;
  /** Below 0 until the first call. */
  #allowed = -1;

  constructor(
    private readonly writer: Writer,
    private readonly run: string,
  ) {
    this.#attempt = (writer.records.entries(SCORING, { run, last: 1 })[0]?.attempt ?? 0) + 1;
  }

  /** Comes before the first call, so that no answer is stored without what its reports must say. */
  open(disclosures: string[]): void {
    this.#note(disclosures, 0, 0);
  }

  /** Makes a call, of which one attempt costs `worst` at most. */
  async spend(worst: number, call: () => Promise<Asked | null>): Promise<Asked | null> {
    this.#inFlight += worst;
    const needed = this.#charged + this.#inFlight;
    if (needed > this.#allowed) {
      this.#note([], null, needed * HEADROOM);
      this.#allowed = needed * HEADROOM;
    }
    const asked = await call();
    this.#inFlight -= worst;
    if (asked === null) return null;
    this.#charged += (asked.cost_usd ?? 0) + asked.unconfirmed_usd;
    if (asked.cost_usd === null && asked.reply.outcome !== "failed") this.#cost_usd = null;
    else if (this.#cost_usd !== null) this.#cost_usd += asked.cost_usd ?? 0;
    return asked;
  }

  close(): void {
    if (this.#allowed >= 0) this.#note([], this.#cost_usd, this.#charged);
  }

  #note(disclosures: string[], cost_usd: number | null, charged_usd: number): void {
    this.writer.note(SCORING, {
      run: this.run,
      attempt: this.#attempt,
      disclosures,
      cost_usd,
      charged_usd,
    });
  }
}
