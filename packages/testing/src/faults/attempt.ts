import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { CLI, type Finished } from "../run-drift.ts";

/** A kill at the `count`th write of these kinds: a line's type, or `seal` for a step of sealing. */
export interface Trap {
  at: string[];
  count: number;
  when: "before" | "during" | "after";
}

export interface ChildFaults {
  /** What the clock is set to, from the start and after so many writes. */
  clock: { afterWrites: number; time: number }[];
  trap?: Trap;
}

export interface Conditions extends ChildFaults {
  killAfterMs?: number;
  /** The most that a file may hold, in blocks of 512 bytes. */
  fileBlocks?: number;
}

export interface Attempt extends Finished {
  killed: boolean;
  wallMs: number;
}

/** Runs the built command once in `folder`, under these conditions. */
export async function attempt(folder: string, args: string[], conditions: Conditions): Promise<Attempt> {
  const { killAfterMs, fileBlocks, ...faults } = conditions;
  const limit = fileBlocks === undefined ? "" : `ulimit -f ${fileBlocks}; `;
  const node = [process.execPath, "--import", new URL("preload.mjs", import.meta.url).href, CLI];
  const started = performance.now();
  const child = spawn("/bin/sh", ["-c", `${limit}exec "$@"`, "sh", ...node, ...args], {
    cwd: folder,
    env: {
      SIM_KEY: "sim-key-0123456789",
      XDG_CONFIG_HOME: join(folder, ".drift/user"),
      FAULTS: JSON.stringify(faults),
    },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const timer = killAfterMs === undefined ? undefined : setTimeout(() => child.kill("SIGKILL"), killAfterMs);
  const [[code, signal], stdout, stderr] = await Promise.all([
    once(child, "close"),
    text(child.stdout),
    text(child.stderr),
  ]);
  clearTimeout(timer);
  return { code, stdout, stderr, killed: signal === "SIGKILL", wallMs: performance.now() - started };
}
