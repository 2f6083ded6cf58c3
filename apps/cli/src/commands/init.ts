import { randomBytes } from "node:crypto";
import { shortPath } from "@drift/input/short-path";
import { initProject, type NewProject } from "@drift/project/init-project";

export async function run(folder = "."): Promise<undefined> {
  const project = await initProject(folder, process.env, randomBytes(32).toString("hex"));
  console.log([made(project), key(project), next(project)].join("\n\n"));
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
    suite === null && "drift suite freeze   checks and locks your suite",
    "drift doctor   checks keys, models and cost, and spends nothing",
    "drift run      makes the first run",
  ];
  return ["Next:", ...steps.filter(Boolean)].join("\n  ");
}
