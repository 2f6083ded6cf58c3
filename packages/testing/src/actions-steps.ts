import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { tempFolder } from "./temp-folder.ts";

type Values = Record<string, string>;

export interface Step {
  id?: string;
  name?: string;
  if?: string;
  run?: string;
  uses?: string;
  with?: Values;
  env?: Values;
  "working-directory"?: string;
}

export interface Machine {
  folder: string;
  env: Values;
  /** What expressions can read, such as `github`, `vars`, `secrets` and `inputs`. */
  contexts: Record<string, unknown>;
  /** Stand-ins for other people's actions, by name without the version. */
  actions: Record<string, (inputs: Values) => unknown>;
}

export interface StepResult {
  outcome: "success" | "failure" | "skipped";
  outputs: Values;
  log: string;
}

/** Runs a job's steps as GitHub's runner does. Results are keyed by each step's id, or else its name. */
export async function runSteps(steps: Step[], machine: Machine): Promise<Record<string, StepResult>> {
  const results: Record<string, StepResult> = {};
  const failure = (): boolean => Object.values(results).some(({ outcome }) => outcome === "failure");
  const status = { always: () => true, cancelled: () => false, success: () => !failure(), failure };
  const scope = { ...machine.contexts, ...status, steps: results };
  for (const step of steps) {
    const condition = step.if?.replace(/^\$\{\{|\}\}$/g, "") ?? "true";
    const ownStatus = /(always|cancelled|success|failure)\(/.test(condition);
    let result: StepResult = { outcome: "skipped", outputs: {}, log: "" };
    if (evaluate(ownStatus ? condition : `success() && (${condition})`, scope)) {
      const standIn = step.uses && machine.actions[step.uses.replace(/@.*/, "")];
      if (step.uses && !standIn) throw new Error(`No stand-in for ${step.uses}.`);
      if (standIn) await standIn(expandAll(step.with, scope));
      result = standIn ? { ...result, outcome: "success" } : await runScript(step, machine, scope);
    }
    results[step.id ?? step.name ?? step.uses ?? ""] = result;
  }
  return results;
}

async function runScript(step: Step, { folder, env }: Machine, scope: object): Promise<StepResult> {
  const GITHUB_OUTPUT = join(tempFolder(), "output");
  writeFileSync(GITHUB_OUTPUT, "");
  const child = spawn("bash", ["-e", "-c", expand(step.run ?? "", scope)], {
    cwd: join(folder, expand(step["working-directory"] ?? ".", scope)),
    env: { ...env, GITHUB_OUTPUT, ...expandAll(step.env, scope) },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  const lines = readFileSync(GITHUB_OUTPUT, "utf8").matchAll(/^([\w-]+)=(.*)$/gm);
  const outputs = Object.fromEntries([...lines].map(([, name, value]) => [name, value]));
  return { outcome: code === 0 ? "success" : "failure", outputs, log: stdout + stderr };
}

export function expandAll(values: Values | undefined, scope: object): Values {
  return Object.fromEntries(
    Object.entries(values ?? {}).map(([name, value]) => [name, expand(value, scope)]),
  );
}

function expand(value: string, scope: object): string {
  return String(value).replace(/\$\{\{(.+?)\}\}/g, (_, source) => String(evaluate(source, scope) ?? ""));
}

/** The expressions in use are JavaScript, but for hyphens in names and missing values. */
function evaluate(source: string, scope: object): unknown {
  const script = source.replace(/'[^']*'|\.([a-z_][\w-]*)/gi, (whole, name) =>
    name ? `?.["${name}"]` : whole,
  );
  return new Function(...Object.keys(scope), `return ${script}`)(...Object.values(scope));
}
