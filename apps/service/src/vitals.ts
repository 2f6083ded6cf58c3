import { Counter, collectDefaultMetrics, Gauge, Registry } from "prom-client";
import type { Snapshot } from "./read-snapshot.ts";
import type { JobName, JobResult } from "./run-job.ts";

type Part = JobName | "project" | "mail";

export interface Health {
  /** `degraded`: the site is up, and the latest try of some part failed. `down`: there is no site, as it cannot be built. */
  status: "starting" | "ok" | "degraded" | "down";
  failing: Part[];
}

/** How the service is doing, for the health check and for Prometheus. It holds no address and no error's text. */
export class Vitals {
  readonly #registry = new Registry();
  readonly #failing = new Set<Part>();
  readonly contentType = this.#registry.contentType;

  readonly #requests = this.#counter("http_requests", "Requests answered.", "status");
  readonly #mails = this.#counter("mails", "Attempts to send subscribers' mail.", "outcome");
  readonly #jobs = this.#counter("jobs", "Jobs that have ended.", "task", "outcome");
  readonly #duration = this.#gauge("job_duration_seconds", "How long the job last took.", "task");
  readonly #success = this.#gauge(
    "job_last_success_timestamp_seconds",
    "When the job last succeeded.",
    "task",
  );
  readonly #state = this.#gauge("arm_state", "1 for the state that the arm is in.", "arm", "state");
  readonly #measured = this.#gauge("arm_last_measured_timestamp_seconds", "Its last whole sitting.", "arm");
  readonly #changes = this.#gauge("arm_changes", "Changes on record that are not withdrawn.", "arm");

  constructor() {
    collectDefaultMetrics({ register: this.#registry });
  }

  countRequest(status: number): void {
    this.#requests.inc({ status });
  }

  countMail(outcome: "sent" | "bounced" | "deferred"): void {
    this.#mails.inc({ outcome });
  }

  /** Adds a gauge that is read at each scrape. */
  watch(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({
      name: `drift_${name}`,
      help,
      registers: [this.#registry],
      collect: () => gauge.set(read()),
    });
  }

  notePart(part: Part, works: boolean): void {
    if (works) this.#failing.delete(part);
    else this.#failing.add(part);
  }

  noteJob({ job: task, start, end, failure }: JobResult): void {
    this.notePart(task, failure === null);
    // Not `job`, which is Prometheus's own label.
    this.#jobs.inc({ task, outcome: failure ? "failed" : "done" });
    this.#duration.set({ task }, (end.getTime() - start.getTime()) / 1000);
    if (failure === null) this.#success.set({ task }, end.getTime() / 1000);
  }

  noteSnapshot({ arms, armIds, changed }: Snapshot): void {
    for (const gauge of [this.#state, this.#measured, this.#changes]) gauge.reset();
    for (const arm of armIds) this.#changes.set({ arm }, changed.filter((each) => each === arm).length);
    for (const { id: arm, state, last_measured_at } of arms) {
      this.#state.set({ arm, state }, 1);
      if (last_measured_at) this.#measured.set({ arm }, Date.parse(last_measured_at) / 1000);
    }
  }

  health(hasSite: boolean): Health {
    const failing = [...this.#failing].sort();
    if (hasSite) return { status: failing.length > 0 ? "degraded" : "ok", failing };
    return {
      status: failing.includes("build") || failing.includes("project") ? "down" : "starting",
      failing,
    };
  }

  metrics(): Promise<string> {
    return this.#registry.metrics();
  }

  #counter(name: string, help: string, ...labelNames: string[]): Counter {
    return new Counter({ name: `drift_${name}_total`, help, labelNames, registers: [this.#registry] });
  }

  #gauge(name: string, help: string, ...labelNames: string[]): Gauge {
    return new Gauge({ name: `drift_${name}`, help, labelNames, registers: [this.#registry] });
  }
}
