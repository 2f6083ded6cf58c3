import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { quantile } from "@drift/stats/quantile";
import { scratchFolder } from "./scratch-folder.ts";

export interface Cost {
  /** User and system time, with that of the process's children. */
  seconds: number;
  /** The peak resident memory of the largest process. */
  megabytes: number;
}

export interface Setting {
  cwd?: string;
  env?: Record<string, string>;
  /** Exit codes that are no failure. */
  exits?: number[];
}

/** Node cannot read a child's usage. Bash gives its CPU to the millisecond, and GNU time its memory. */
const TIMED = 'TIMEFORMAT="%3U %3S"; time command time -q -f %M -o "$0" "$@" >/dev/null';

/** Runs a command with none of this machine's keys or settings, and throws if it fails. */
export async function timeProcess(
  command: string[],
  setting: Setting = {},
): Promise<Cost & { stderr: string }> {
  const { cwd = scratchFolder(), env, exits = [0] } = setting;
  const memory = join(scratchFolder(), "memory");
  const child = spawn("bash", ["--norc", "-c", TIMED, memory, ...command], {
    cwd,
    env: {
      PATH: process.env.PATH,
      TMPDIR: process.env.TMPDIR,
      HOME: join(cwd, ".drift/home"),
      XDG_CONFIG_HOME: join(cwd, ".drift/user"),
      // Compiled code is kept between runs, as Python's is.
      XDG_CACHE_HOME: process.env.TMPDIR,
      // Or a peer would pay for NumPy's idle threads.
      OPENBLAS_NUM_THREADS: "1",
      ...env,
    },
    stdio: ["ignore", "ignore", "pipe"],
  });
  const [stderr, [code]] = await Promise.all([text(child.stderr), once(child, "close")]);
  if (!exits.includes(code)) throw new Error(`${command.join(" ")} exited with ${code}.\n${stderr}`);
  const [user = Number.NaN, system = Number.NaN] = stderr.trim().split(/\s/).slice(-2).map(Number);
  return { seconds: user + system, megabytes: (Number(readFileSync(memory, "utf8")) * 1024) / 1e6, stderr };
}

/** Each side's median cost. The sides take turns, so that a busy spell falls on all alike. */
export async function medians<Side extends string>(
  rounds: number,
  sides: Record<Side, () => Promise<Cost>>,
): Promise<Record<Side, Cost>> {
  const entries = Object.entries<() => Promise<Cost>>(sides).map(([name, measure]) => ({
    name,
    measure,
    costs: [] as Cost[],
  }));
  for (let round = 0; round < rounds; round++) {
    for (const { measure, costs } of entries) costs.push(await measure());
  }
  const median = (costs: Cost[], key: keyof Cost) =>
    quantile(
      costs.map((cost) => cost[key]),
      0.5,
    );
  return Object.fromEntries(
    entries.map(({ name, costs }) => [
      name,
      { seconds: median(costs, "seconds"), megabytes: median(costs, "megabytes") },
    ]),
  ) as Record<Side, Cost>;
}
