import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Behaviour } from "@drift/simulator/behaviour";
import { writeFiles } from "./temp-folder.ts";
import { askedNumber, WatchedProject } from "./watched-project.ts";

export function git(cwd: string, ...args: string[]): string {
  const identity = ["-c", "user.name=drift", "-c", "user.email=drift@example.org"];
  return execFileSync("git", [...identity, ...args], { cwd, stdio: "pipe", encoding: "utf8" }).trim();
}

/** It answers rightly unless its prompt says to be silent, or to be careless with one item in ten. */
const obedient: Behaviour = ({ input }) => {
  const number = askedNumber(input);
  if (input.includes("silent")) return "";
  return input.includes("careless") && number % 10 === 0 ? "-1" : String(number + 1);
};

/** A project in git whose arm `triage` has a prompt file, committed on `main`. */
export async function gatedRepository(items: number, config: object = {}): Promise<WatchedProject> {
  const arms = [{ id: "triage", answer: obedient, prompt_file: "prompt.md" }];
  // A busy machine must not decide a test by latency.
  const settings = { gate: { latency_rise_percent: 100_000 }, ...config };
  const project = await WatchedProject.start({ arms, items, config: settings });
  writeFiles(project.folder, { "prompt.md": "Answer this: {input}" });
  git(project.folder, "init", "-b", "main");
  git(project.folder, "add", ".");
  git(project.folder, "commit", "-m", "Start");
  return project;
}

/** Edits a `drift.yaml` that was written as JSON. */
export function editConfig(folder: string, edit: (config: Record<string, unknown>) => void): void {
  const config = JSON.parse(readFileSync(join(folder, "drift.yaml"), "utf8"));
  edit(config);
  writeFiles(folder, { "drift.yaml": JSON.stringify(config, null, 2) });
}
