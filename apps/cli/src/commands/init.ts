import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { shortPath } from "@drift/input/short-path";
import { initProject, type NewProject } from "@drift/project/init-project";
import { CONFIG_FILE, loadProject } from "@drift/project/load-project";
import { WORKFLOW_FILE, writeWorkflow } from "@drift/project/write-workflow";

const GITHUB_STEPS = `Wrote ${WORKFLOW_FILE}. To start it:
  Set site_url in drift.yaml, and push this folder to GitHub as a repository of its own
  Under Settings, Pages, choose GitHub Actions as the source
  Under Settings, Secrets and variables, Actions, add your keys and DRIFT_KEY as secrets
  There too, add the variable DRIFT_SOURCE: the git URL or tarball that drift is installed from`;

export async function run(given: string | undefined, { github }: { github?: boolean }): Promise<undefined> {
  const folder = given ?? ".";
  const started = github && existsSync(join(folder, CONFIG_FILE));
  if (!started) {
    const project = await initProject(folder, process.env, randomBytes(32).toString("hex"));
    console.log([made(project), key(project), next(project)].join("\n\n"));
  }
  if (!github) return;
  // A new project names no secrets but the usual ones, and may have no arm yet.
  writeWorkflow(folder, started ? loadProject(folder) : { arms: [], notify: [] });
  console.log(started ? GITHUB_STEPS : `\n${GITHUB_STEPS}`);
}

function made({ folder, suite, keys }: NewProject): string {
  const heldOut = suite?.items.filter((item) => item.held_out).length;
  const arms =
    keys.found.length > 0 ? `arms for ${keys.found.join(", ")}` : "every arm commented out, as no key is set";
  const items = suite
    ? `${suite.items.length} items, frozen; ${heldOut} are held out and encrypted`
    : "was there already, and is unchanged";
  return `Started a project in ${folder}\n  drift.yaml   ${arms}\n  suites/core  ${items}`;
}

function key({ keyFile }: NewProject): string {
  return [
    `The key to the held-out items is in ${keyFile ?? "the variable DRIFT_KEY"}`,
    "Back it up now: copy its AGE-SECRET-KEY line into a password manager, and never into git.",
    "It cannot be made again. On another machine or in CI, set DRIFT_KEY to that line.",
  ].join("\n");
}

function next({ folder, suite, keys }: NewProject): string {
  const path = shortPath(folder);
  const steps = [
    path !== "." && `Go to ${path}`,
    keys.found.length === 0 && `Set one of ${keys.missing.join(", ")}, and uncomment its arms in drift.yaml`,
    keys.found.length === 0 && "Or, with no key, point the last arm there at a server of your own",
    suite === null && "drift suite freeze   checks and locks your suite",
    "drift doctor      checks keys, models and cost, and spends nothing",
    "drift run --due   starts the first run; call it every day from then on",
  ];
  return ["Next:", ...steps.filter(Boolean)].join("\n  ");
}
