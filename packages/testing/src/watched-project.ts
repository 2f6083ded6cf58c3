import { join } from "node:path";
import { loadMonitorSuite, pricedArms } from "@drift/monitor/load-panel";
import { readStatus } from "@drift/monitor/read-status";
import { type HandResult, type HandRun, runByHand } from "@drift/monitor/run-by-hand";
import { type DueOptions, type DueResult, runDue } from "@drift/monitor/run-due";
import type { Status } from "@drift/monitor/status";
import { loadProject } from "@drift/project/load-project";
import type { ProviderName } from "@drift/providers/provider";
import { openRecords } from "@drift/records/open-records";
import type { Records } from "@drift/records/records";
import { withWriter } from "@drift/records/writer";
import type { RunContext } from "@drift/runner/task";
import type { Behaviour, ModelSpec } from "@drift/simulator/behaviour";
import { type Simulator, type SimulatorOptions, startSimulator } from "@drift/simulator/start-simulator";
import { freezeSuite } from "@drift/suite/freeze-suite";
import { onTestFinished } from "vitest";
import { tempFolder, writeFiles } from "./temp-folder.ts";

interface WatchedArm {
  id: string;
  provider?: ProviderName;
  /** How the model `sim-<id>` answers. By default always rightly. */
  answer?: ModelSpec;
  [setting: string]: unknown;
}

interface WatchedOptions extends Omit<SimulatorOptions, "models" | "now"> {
  arms: WatchedArm[];
  items?: number;
  /** Further keys of drift.yaml. The canary is off unless they turn it on. */
  config?: object;
}

/** The number that a question of the suite asks about. */
export function askedNumber(input: string): number {
  return Number(/\d+/.exec(input)?.[0]);
}

export const rightAnswer: Behaviour = ({ input }) => String(askedNumber(input) + 1);

/** A project with a frozen suite of sums, whose arms are simulated on loopback, and a clock to set. */
export class WatchedProject {
  now = new Date("2027-01-01T06:00:00Z");
  readonly folder = tempFolder();
  env: Record<string, string> = {
    SIM_KEY: "sim-key-0123456789",
    XDG_CONFIG_HOME: join(this.folder, ".drift/user"),
  };
  simulator!: Simulator;

  static async start({ arms, items = 10, config, ...options }: WatchedOptions): Promise<WatchedProject> {
    const project = new WatchedProject();
    const models = Object.fromEntries(arms.map(({ id, answer = rightAnswer }) => [`sim-${id}`, answer]));
    project.simulator = await startSimulator({ ...options, models, now: () => project.now });
    onTestFinished(() => project.simulator.close());
    await project.setItems(items);
    project.configure(arms, config);
    return project;
  }

  async setItems(count: number): Promise<void> {
    const cases = Array.from({ length: count }, (_, n) => ({
      id: `sum-${n}`,
      input: `What is ${n} plus one?`,
      expected: n + 1,
    }));
    writeFiles(this.folder, {
      "sums.yaml": JSON.stringify({ name: "sums", scoring: "number", publish: true, cases }),
    });
    await freezeSuite(join(this.folder, "sums.yaml"));
  }

  configure(arms: WatchedArm[], config: object = {}): void {
    const written = arms.map(({ answer: _, provider = "openai", ...arm }) => ({
      ...{
        provider,
        model: `sim-${arm.id}`,
        base_url: this.simulator.baseUrl(provider),
        api_key_env: "SIM_KEY",
      },
      ...{ max_tokens: 50, price: { input: 1, output: 1 }, ...arm },
    }));
    const project = { suite: "sums.yaml", simulated: true, canary: false, ...config, arms: written };
    writeFiles(this.folder, { "drift.yaml": JSON.stringify(project, null, 2) });
  }

  /** Calls the schedule at that time, in UTC. */
  due(time: string, options?: DueOptions): Promise<DueResult> {
    this.now = new Date(time.includes("T") ? `${time}Z` : `${time}T06:00Z`);
    return this.write((context) => runDue(context, loadProject(this.folder), options));
  }

  async byHand(options: Partial<HandRun> = {}, signal?: AbortSignal): Promise<HandResult> {
    const project = loadProject(this.folder);
    const suite = await loadMonitorSuite(project, this.env);
    const arms = await pricedArms(project, project.arms, this.env, this.now);
    return this.write((context) => runByHand({ ...context, signal }, project, { suite, arms, ...options }));
  }

  status(): Status {
    return this.read((records) => readStatus(records, loadProject(this.folder), this.now));
  }

  read<T>(ask: (records: Records) => T): T {
    const records = openRecords(this.folder);
    try {
      return ask(records);
    } finally {
      records.close();
    }
  }

  write<T>(work: (context: RunContext) => T | Promise<T>): Promise<T> {
    const { env } = this;
    return withWriter(this.folder, { now: () => this.now, env }, (writer) => work({ writer, env }));
  }
}
