import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { CLI, type Finished } from "../run-drift.ts";

/** A kill at the `count`th write of these kinds: a line's type, or `seal` for a step of sealing. */
export interface Trap {
  name: string;
  at: string[];
  count: number;
  when: "before" | "during" | "after";
}

export interface ChildFaults {
  /** What the clock is set to, from the start and after so many writes. */
  clock: { afterWrites: number; time: number }[];
  traps?: Trap[];
}

export interface Conditions extends ChildFaults {
  /** From when the command begins its work, since a kill while Node starts tests nothing. */
  killAfterMs?: number;
  /** The most that a file may hold, in blocks of 512 bytes. */
  fileBlocks?: number;
}

export interface Attempt extends Finished {
  /** The trap's name, or `timer`. */
  killedBy: string | null;
  /** From when the command began its work. */
  workMs: number;
}

/** Runs the built command once in `folder`, under these conditions. */
export async function attempt(folder: string, args: string[], conditions: Conditions): Promise<Attempt> {
  const { killAfterMs, fileBlocks, ...faults } = conditions;
  const limit = fileBlocks === undefined ? "" : `ulimit -f ${fileBlocks}; `;
  const node = [process.execPath, "--import", new URL("preload.mjs", import.meta.url).href, CLI];
  const child = spawn("/bin/sh", ["-c", `${limit}exec "$@"`, "sh", ...node, ...args], {
    cwd: folder,
    env: {
      SIM_KEY: "sim-key-0123456789",
      XDG_CONFIG_HOME: join(folder, ".drift/user"),
      FAULTS: JSON.stringify(faults),
    },
    stdio: ["ignore", "pipe", "pipe", "pipe"],
  });
  const [, out, err, news] = child.stdio as [null, Readable, Readable, Readable, undefined];
  let begun = performance.now();
  let timer: NodeJS.Timeout | undefined;
  let sprung = "";
  news.on("data", (piece) => {
    sprung += String(piece).trim();
  });
  news.once("data", () => {
    begun = performance.now();
    if (killAfterMs !== undefined) timer = setTimeout(() => child.kill("SIGKILL"), killAfterMs);
  });
  const [[code, signal], stdout, stderr] = await Promise.all([once(child, "close"), text(out), text(err)]);
  clearTimeout(timer);
  const killedBy = signal === "SIGKILL" ? sprung || "timer" : null;
  return { code, stdout, stderr, killedBy, workMs: performance.now() - begun };
}
