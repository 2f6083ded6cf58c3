import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "@drift/input/input-error";
import { shortPath } from "@drift/input/short-path";
import { parseDocument, visit, type YAMLMap } from "yaml";
import { packageRoot } from "./package-root.ts";
import type { Project } from "./project.ts";

export const WORKFLOW_FILE = ".github/workflows/drift.yml";

/** Writes the GitHub Actions workflow, giving each step the secrets that `drift.yaml` names for it. */
export function writeWorkflow(folder: string, { arms, notify }: Pick<Project, "arms" | "notify">): void {
  const file = join(folder, WORKFLOW_FILE);
  if (existsSync(file)) {
    const message = "this workflow is there already, and was not changed. Delete it to have it written anew.";
    throw new InputError(message, { file: shortPath(file) });
  }
  const secrets = new Map<unknown, string[]>([
    ["run", arms.flatMap(({ api_key_env }) => api_key_env ?? [])],
    [
      "notify",
      notify.flatMap(Object.entries).flatMap(([key, name]) => (key.endsWith("_env") && name ? name : [])),
    ],
  ]);
  const workflow = parseDocument(readFileSync(join(packageRoot, "deploy/github/drift.yml"), "utf8"));
  visit(workflow, {
    Map(_, step: YAMLMap) {
      for (const name of secrets.get(step.get("id")) ?? [])
        step.setIn(["env", name], `\${{ secrets.${name} }}`);
    },
  });
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, workflow.toString({ lineWidth: 0 }));
}
