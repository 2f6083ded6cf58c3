import { setTimeout as sleep } from "node:timers/promises";
import { takeLock } from "@drift/records/take-lock";
import { hasOtlpEndpoint } from "@drift/reports/traces/otlp-exporter";
import cron, { type ScheduledTask } from "node-cron";
import type { Log } from "./log.ts";
import { readSnapshot, type Snapshot } from "./read-snapshot.ts";
import { type JobName, type JobOptions, type JobResult, runJob } from "./run-job.ts";
import { traceJobs } from "./trace-jobs.ts";
import type { Vitals } from "./vitals.ts";

/** Picks up what was recorded by hand or by `git pull`, retries channels, and rebuilds once the day has turned. */
const PUBLISH_CRON = "*/5 * * * *";
/** How many seconds to wait for another writer, such as the last job of a service that was killed. */
const PATIENCE = 120;

export interface SchedulerOptions extends JobOptions {
  /** When to call `run --due`, in UTC. */
  cron: string;
  /** False if the models are measured elsewhere. */
  measure: boolean;
  buildArgs: string[];
  vitals: Vitals;
  log: Log;
}

/** Runs one job at a time. It keeps no state that matters, since each job finds what is owed in the record. */
export class Scheduler {
  snapshot: Snapshot;
  readonly #stopping = new AbortController();
  #tasks: ScheduledTask[] = [];
  #working: Promise<void> | null = null;
  #wanted: "publish" | "measure" | null = null;
  #built: string | null = null;
  #results: JobResult[] = [];
  /** The runs whose traces are not owed: those sent, and those that ended before the service started. */
  readonly #traced: Set<string>;

  constructor(private readonly options: SchedulerOptions) {
    this.snapshot = readSnapshot(options.folder, options.now());
    this.#traced = new Set(this.snapshot.endedRuns);
  }

  start(): void {
    const settings = { timezone: "UTC", suppressMissedWarning: true };
    this.#tasks = [
      cron.schedule(this.options.cron, () => this.#ask("measure"), settings),
      cron.schedule(PUBLISH_CRON, () => this.#ask("publish"), settings),
    ];
    this.#ask("measure");
  }

  /** Waits for the job in hand to stop, which for a run means storing the calls in flight. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    for (const task of this.#tasks) await task.destroy();
    await this.#working;
  }

  /** Ticks that come during a round make one more round, however many they are. */
  #ask(wanted: "publish" | "measure"): void {
    if (this.#wanted !== "measure") this.#wanted = wanted;
    this.#working ??= this.#work().finally(() => {
      this.#working = null;
    });
  }

  async #work(): Promise<void> {
    const { vitals, log } = this.options;
    while (this.#wanted !== null && !this.#stopping.signal.aborted) {
      const measure = this.#wanted === "measure" && this.options.measure;
      this.#wanted = null;
      try {
        await this.#round(measure);
        vitals.notePart("project", true);
      } catch (error) {
        // Such as a drift.yaml that is half edited. The site stays up, and the next tick tries again.
        log(`The project could not be read: ${(error as Error).message}`);
        vitals.notePart("project", false);
      }
      await traceJobs(this.#results.splice(0), log);
    }
  }

  async #round(measure: boolean): Promise<void> {
    // A run may take hours, so a service that has just started shows the site first.
    await this.#build();
    const { project } = this.snapshot;
    if (measure && project?.arms.length && (await this.#isRecordFree())) {
      await this.#job("run", ["run", "--due"]);
      await this.#build();
    }
    // After the build, so that the links in the messages work.
    if (project?.notify.length && (await this.#isRecordFree()))
      await this.#job("notify", ["notify", "--quiet"]);
    if (!hasOtlpEndpoint()) return;
    for (const run of this.snapshot.endedRuns.filter((each) => !this.#traced.has(each))) {
      if (await this.#job("traces", ["traces", `--run=${run}`])) this.#traced.add(run);
    }
  }

  async #build(): Promise<void> {
    const { folder, now, vitals, buildArgs } = this.options;
    this.snapshot = readSnapshot(folder, now());
    vitals.noteSnapshot(this.snapshot);
    const { stamp } = this.snapshot;
    if (stamp !== this.#built && (await this.#job("build", ["site", "build", ...buildArgs])))
      this.#built = stamp;
  }

  async #job(job: JobName, args: string[]): Promise<boolean> {
    const { signal } = this.#stopping;
    if (signal.aborted) return false;
    const result = await runJob(job, args, this.options, signal);
    if (signal.aborted) return false;
    this.#results.push(result);
    this.options.vitals.noteJob(result);
    if (result.failure) this.options.log(`The ${job} job failed: ${result.failure}.`);
    return result.failure === null;
  }

  async #isRecordFree(): Promise<boolean> {
    for (let waited = 0; waited < PATIENCE && !this.#stopping.signal.aborted; waited++) {
      const unlock = takeLock(this.options.folder, "writer");
      unlock?.();
      if (unlock) return true;
      await sleep(1000);
    }
    if (!this.#stopping.signal.aborted)
      this.options.log("Another drift is writing here, so this job waits a tick.");
    return false;
  }
}
