import { InputError } from "@drift/input/input-error";
import type { Json } from "@drift/input/json";
import { quote } from "@drift/input/quote";
import type { Project } from "@drift/project/project";
import type { ReadyArm, RunContext } from "@drift/runner/task";
import { resolveArms } from "../resolve-arms.ts";

/** The last resorts are the models that suites written for Rift expect. */
const JOBS = {
  judge: { list: "judges", variable: "DRIFT_JUDGE_MODEL", otherwise: "claude-sonnet-4-6" },
  embedder: { list: "embedders", variable: "DRIFT_EMBEDDING_MODEL", otherwise: "text-embedding-3-small" },
} as const;

export type ScoringJob = keyof typeof JOBS;

/** The model that a suite names, or else the project's first of that job, the environment's, or the usual one. */
export async function findScoringModel(
  job: ScoringJob,
  named: Json | undefined,
  project: Project | null,
  { env, writer }: RunContext,
): Promise<ReadyArm> {
  const { list, variable, otherwise } = JOBS[job];
  const listed = project?.[list] ?? [];
  const wanted = String(named ?? listed[0]?.id ?? (env[variable] || otherwise));
  const name = listed.find(({ settings }) => settings.model === wanted)?.id ?? wanted;
  const known = project && { ...project, arms: [...listed, ...project.arms] };
  const [arm] = (await resolveArms([{ name }], known, env, writer.now())) as [ReadyArm];
  return { ...arm, settings: { ...arm.settings, template: undefined } };
}

/** Refuses a model that could not be called, or whose calls could not be held to the budget. */
export function requireUsable(job: ScoringJob, arm: ReadyArm, budgeted: boolean): void {
  const subject = `The ${job} ${quote(arm.settings.model)}`;
  const where = `under "${JOBS[job].list}" in drift.yaml`;
  if (arm.missingKey)
    throw new InputError(`${subject} needs a key. Set ${arm.missingKey}, or list another model ${where}.`);
  if (budgeted && arm.rate === null)
    throw new InputError(`${subject} has no known price, which a budget needs. Give it a price ${where}.`);
}

export function modelName({ settings }: ReadyArm): string {
  return `${settings.provider}:${settings.model}`;
}
