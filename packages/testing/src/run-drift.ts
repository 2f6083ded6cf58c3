import { type ChildProcess, spawn } from "node:child_process";
import { join, resolve } from "node:path";

export const CLI = resolve(import.meta.dirname, "../../../dist/cli.js");

export interface Finished {
  code: number | null;
  stdout: string;
  stderr: string;
}

type Env = Record<string, string>;

/** Starts the built command in `folder`, with none of this machine's keys or user settings. */
export function startDrift(
  folder: string,
  args: string[],
  env: Env = {},
): { child: ChildProcess; finished: Promise<Finished> } {
  const child = spawn(process.execPath, [CLI, ...args], {
    cwd: folder,
    env: { PATH: process.env.PATH, XDG_CONFIG_HOME: join(folder, ".drift/user"), ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text: string) => {
      output[name] += text;
    });
  }
  const finished = new Promise<Finished>((done) => child.on("close", (code) => done({ code, ...output })));
  return { child, finished };
}

export function runDrift(folder: string, args: string[], env: Env = {}): Promise<Finished> {
  return startDrift(folder, args, env).finished;
}
