import { count, dollars } from "@drift/reports/format-number";
import type { Progress } from "@drift/runner/task";

const WIDTH = 24;
const REDRAW_MS = 100;
/** A log, unlike a terminal, keeps every line. */
const LOG_EVERY_MS = 30_000;

/** Shows calls made, spend and time left on stderr. */
export class ProgressBar implements Progress {
  #total = 0;
  #made = 0;
  #spent: number | null = null;
  #started = 0;
  #drawn = 0;

  constructor(
    private readonly output: Pick<NodeJS.WriteStream, "isTTY" | "columns" | "write"> = process.stderr,
  ) {}

  planned(calls: number): void {
    if (this.#made === this.#total) {
      this.#total = this.#made = 0;
      this.#started = this.#drawn = performance.now();
    }
    this.#total += calls;
    if (this.#made === this.#total) this.clear();
  }

  made(costUsd: number | null): void {
    this.#made += 1;
    if (costUsd !== null) this.#spent = (this.#spent ?? 0) + costUsd;
    const now = performance.now();
    if (now - this.#drawn < (this.output.isTTY ? REDRAW_MS : LOG_EVERY_MS)) return;
    this.#drawn = now;
    const share = this.#made / this.#total;
    const parts = [
      `${count(this.#made)} of ${count(this.#total)} calls`,
      ...(this.#spent === null ? [] : [`${dollars(this.#spent)} spent`]),
      `${timeLeft(((now - this.#started) * (1 - share)) / share)} left`,
    ].join(", ");
    const bar = "█".repeat(Math.round(share * WIDTH)).padEnd(WIDTH, "░");
    const line = `${bar} ${parts}`.slice(0, (this.output.columns || 80) - 1);
    this.output.write(this.output.isTTY ? `\r${line}\x1b[K` : `${parts}\n`);
  }

  clear(): void {
    if (this.output.isTTY) this.output.write("\r\x1b[K");
  }
}

function timeLeft(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  if (seconds < 90) return `${seconds} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}
