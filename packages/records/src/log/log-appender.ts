import { appendFileSync, closeSync, fsyncSync, mkdirSync, openSync } from "node:fs";
import { dirname } from "node:path";
import { sha256 } from "@drift/input/content-hash";
import { formatLine } from "./log-line.ts";

/** Writes a new hash-chained log. Each line reaches the system before `append` returns, so a kill loses none. */
export class LogAppender {
  lines = 0;
  last: string | null = null;
  /** In characters. */
  size = 0;
  readonly #descriptor: number;
  #failure: unknown;

  constructor(readonly file: string) {
    mkdirSync(dirname(file), { recursive: true });
    this.#descriptor = openSync(file, "ax");
  }

  /** A line could not be written, so the log is as short as a killed writer's. */
  get failed(): boolean {
    return this.#failure !== undefined;
  }

  append(type: string, fields: object): void {
    // A write that failed, as on a full disk, may have left half a line. Another would be joined to it.
    if (this.#failure) throw this.#failure;
    const line = formatLine(this.last, type, fields);
    try {
      appendFileSync(this.#descriptor, `${line}\n`);
    } catch (error) {
      this.#failure = error;
      throw error;
    }
    this.last = sha256(line);
    this.lines += 1;
    this.size += line.length + 1;
  }

  /** Makes the lines so far survive a power cut too. */
  flush(): void {
    fsyncSync(this.#descriptor);
  }

  close(): void {
    closeSync(this.#descriptor);
  }
}
