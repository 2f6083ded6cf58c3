import { join } from "node:path";
import { loadProject } from "@drift/project/load-project";
import { readyArms } from "@drift/runner/ready-arm";
import type { Behaviour } from "@drift/simulator/behaviour";
import { loadSuite } from "@drift/suite/load-suite";
import { askForGate, type GateAnswers, planGate } from "@drift/trials/gate/ask-for-gate";
import { runTrial, type Trial, type TrialPlan } from "@drift/trials/run-trial";
import { writeFiles } from "./temp-folder.ts";
import { askedNumber, WatchedProject } from "./watched-project.ts";

export const JUDGE_MODEL = "sim-judge-2027-01-01";

/** Passes exactly the answers that hold the word "sound". */
export const fairJudge: Behaviour = ({ input }) =>
  JSON.stringify({ reasoning: "Checked.", score: Number(input.includes("sound")) });

const halfSound: Behaviour = ({ input }) =>
  `Essay ${askedNumber(input)} is ${askedNumber(input) % 2 === 0 ? "sound" : "flawed"}.`;

/** A project whose suite of essays is graded by a simulated judge. Its arm `writer` gets the even ones right. */
export class JudgedProject {
  private constructor(
    readonly watched: WatchedProject,
    private readonly items: number,
  ) {}

  static async start({ items = 6, judge = fairJudge, writer = halfSound } = {}): Promise<JudgedProject> {
    const project = new JudgedProject(
      await WatchedProject.start({ arms: [{ id: "writer", answer: writer }] }),
      items,
    );
    project.watched.simulator.setModel(JUDGE_MODEL, judge);
    project.watched.simulator.setModel("sim-embedder", {});
    project.setSuite({});
    project.setJudge({});
    return project;
  }

  setSuite(settings: object): void {
    const cases = Array.from({ length: this.items }, (_, n) => ({
      id: `essay-${n}`,
      input: `Write essay ${n}.`,
    }));
    const suite = {
      name: "essays",
      scoring: "llm_judge",
      options: { rubric: "It argues well." },
      cases,
      ...settings,
    };
    writeFiles(this.watched.folder, { "essays.yaml": JSON.stringify(suite, null, 2) });
  }

  setJudge(settings: object): void {
    const base_url = this.watched.simulator.baseUrl("openai");
    const served = { provider: "openai", base_url, api_key_env: "SIM_KEY", price: { input: 1, output: 1 } };
    this.watched.configure([{ id: "writer" }], {
      suite: "essays.yaml",
      judges: [{ id: "judge", model: JUDGE_MODEL, max_tokens: 100, ...served, ...settings }],
      embedders: [{ id: "embedder", model: "sim-embedder", ...served }],
    });
  }

  /** Asks as the gate does, with this record's licences. */
  async gate(): Promise<GateAnswers> {
    const project = loadProject(this.watched.folder);
    const path = join(project.folder, "essays.yaml");
    const plan = await planGate(
      project,
      { suite: await loadSuite(path, []), path },
      project.arms,
      1,
      this.watched,
    );
    return this.watched.write((context) => askForGate(context, plan, () => context.writer.records));
  }

  async trial(plan: Partial<TrialPlan> = {}): Promise<Trial> {
    const { folder, env, now } = this.watched;
    const project = loadProject(folder);
    const suite = await loadSuite(join(folder, "essays.yaml"), []);
    const sides = (await readyArms(project.arms, env, now)).map((arm) => ({ arm, suite, repeats: 1 }));
    return this.watched.write((context) =>
      runTrial(context, { purpose: "compare", sides, simulated: true, project, ...plan }),
    );
  }
}
