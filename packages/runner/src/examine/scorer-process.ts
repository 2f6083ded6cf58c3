import { type ChildProcess, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import type { Json } from "@drift/input/json";
import type { HostReply } from "./scorer-hosts.ts";

const STDERR = 2;

/** One running host of a user's scorer. What it prints goes to stderr, so that results on stdout stay clean. */
export class ScorerProcess {
  readonly #child: ChildProcess;
  readonly #replies: AsyncIterator<string>;

  constructor(
    [program, ...args]: [string, ...string[]],
    private readonly timeoutSeconds: number,
  ) {
    this.#child = spawn(program, args, { stdio: ["pipe", STDERR, STDERR, "pipe"] });
    // A process that never started or has gone shows as the end of its replies.
    this.#child.on("error", () => {}).stdin?.on("error", () => {});
    this.#replies = createInterface({ input: this.#child.stdio[3] as Readable })[Symbol.asyncIterator]();
  }

  /** Null if the process ended, or took too long and was ended. */
  async nextReply(): Promise<HostReply | null> {
    const timer = setTimeout(() => this.end(), this.timeoutSeconds * 1000);
    const { done, value } = await this.#replies.next().finally(() => clearTimeout(timer));
    return done ? null : JSON.parse(value);
  }

  ask(request: Json[]): Promise<HostReply | null> {
    this.#child.stdin?.write(`${JSON.stringify(request)}\n`);
    return this.nextReply();
  }

  end(): void {
    this.#child.kill("SIGKILL");
  }
}
