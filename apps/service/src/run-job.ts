import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

export type JobName = "run" | "build" | "notify" | "traces";

export interface JobResult {
  job: JobName;
  start: Date;
  end: Date;
  /** Null if it succeeded. */
  failure: string | null;
}

const HOUR_MS = 60 * 60 * 1000;
/** A job that hangs must not hold up the others for ever. A run that is ended carries on at the next tick. */
const DEADLINES_MS = { run: 12 * HOUR_MS, build: HOUR_MS, notify: HOUR_MS, traces: HOUR_MS };

export interface JobOptions {
  /** The `drift` command's file. */
  cli: string;
  folder: string;
  env: NodeJS.ProcessEnv;
  now: () => Date;
}

/**
 * Runs a drift command in a process of its own, so that neither its work nor its crash touches the site.
 * The command stops by itself if the service dies, when the channel between the two closes.
 */
export async function runJob(
  job: JobName,
  args: string[],
  { cli, folder, env, now }: JobOptions,
  signal: AbortSignal,
): Promise<JobResult> {
  const start = now();
  // A job that is ended cannot clear up after itself.
  const scratch = mkdtempSync(join(tmpdir(), "drift-job-"));
  // In a group of its own, or Ctrl-C would reach it twice, which means "stop at once".
  const child = fork(cli, args, {
    cwd: folder,
    env: { ...env, TMPDIR: scratch },
    execArgv: [],
    detached: true,
    stdio: ["ignore", 2, 2, "ipc"],
  });
  const stop = (): void => void child.kill("SIGTERM");
  const deadline = setTimeout(() => child.kill("SIGKILL"), DEADLINES_MS[job]);
  signal.addEventListener("abort", stop);
  const failure = await once(child, "exit").then(
    ([code, killedBy]) => (code === 0 ? null : killedBy ? `ended by ${killedBy}` : `exit code ${code}`),
    (error: NodeJS.ErrnoException) => `could not start (${error.code})`,
  );
  clearTimeout(deadline);
  signal.removeEventListener("abort", stop);
  if (child.pid) endGroup(child.pid);
  await rm(scratch, { recursive: true, force: true, maxRetries: 3 });
  return { job, start, end: now(), failure };
}

/** Ends whatever a job has left running, such as the site's renderer. */
function endGroup(leader: number): void {
  try {
    process.kill(-leader, "SIGKILL");
  } catch {
    // Nothing was left.
  }
}
