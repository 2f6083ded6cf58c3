/**
 * A limit on spend that is never passed: each call first reserves the most that it could cost,
 * and then settles for what it did cost.
 */
export class Budget {
  #reserved = 0;
  #inFlight = 0;
  #waiting: (() => void)[] = [];

  constructor(
    /** In US$. Null for no limit. */
    readonly limit: number | null,
    public spent = 0,
    /** The most that the batches which are not yet collected can cost. */
    public held = 0,
  ) {}

  /** What is neither spent nor reserved. */
  get left(): number {
    return (this.limit ?? Number.POSITIVE_INFINITY) - this.spent - this.held - this.#reserved;
  }

  /** False once the amount cannot fit, however cheap the calls in flight turn out to be. */
  async reserve(usd: number): Promise<boolean> {
    while (usd > 0 && usd > this.left) {
      if (this.#inFlight === 0 || usd > this.left + this.#reserved) return false;
      await new Promise<void>((wake) => this.#waiting.push(wake));
    }
    this.#reserved += usd;
    this.#inFlight += 1;
    return true;
  }

  settle(reserved: number, spent: number): void {
    this.#inFlight -= 1;
    this.#reserved = this.#inFlight === 0 ? 0 : this.#reserved - reserved;
    this.spent += spent;
    for (const wake of this.#waiting.splice(0)) wake();
  }
}
