import { existsSync, readdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { InputError } from "@drift/input/input-error";
import { LIMITS } from "@drift/input/limits";
import { readText } from "@drift/input/read-text";
import { shortPath } from "@drift/input/short-path";
import { parseProject } from "./parse-project.ts";
import type { Project } from "./project.ts";

export const CONFIG_FILE = "drift.yaml";

/** What editors and habit make of the name. Such a file must not pass for "no project". */
const NEAR_MISSES = ["drift.yml", "drift.yaml.txt", "Drift.yaml"];

export function loadProject(folder: string): Project {
  const project = readConfig(folder, false);
  if (project) return project;
  throw new InputError(`There is no ${CONFIG_FILE} in ${resolve(folder)}. ${wayToProject(folder)}`);
}

/**
 * For work that calls no model, so there may be no arms. Null in a folder with no config, such as one that
 * holds only imported answers. A bad config still throws.
 */
export function readProjectIfAny(folder: string): Project | null {
  return readConfig(folder, true);
}

function readConfig(folder: string, armsOptional: boolean): Project | null {
  const locate = (path: string): string => shortPath(resolve(folder, path));
  const readFile = (path: string): string => readText(locate(path), LIMITS.yamlBytes);
  const file = locate(CONFIG_FILE);
  if (existsSync(file)) return parseProject(readFile(CONFIG_FILE), { file, readFile, armsOptional });
  const misnamed = NEAR_MISSES.map(locate).find(existsSync);
  if (misnamed) throw new InputError(`rename this file to ${CONFIG_FILE}.`, { file: misnamed });
  return null;
}

function isProject(folder: string): boolean {
  return existsSync(join(folder, CONFIG_FILE));
}

/** The nearest project that `folder` is inside of. */
export function enclosingProject(folder: string): string | null {
  const parent = dirname(resolve(folder));
  if (parent === resolve(folder)) return null;
  return isProject(parent) ? parent : enclosingProject(parent);
}

/** What to tell somebody in the wrong folder, who is most often one step from the right one. */
export function wayToProject(folder: string): string {
  const inside = (existsSync(folder) ? readdirSync(folder) : [])
    .map((name) => resolve(folder, name))
    .filter(isProject);
  const near = inside.length === 1 ? inside[0] : enclosingProject(folder);
  return `Go to ${near ? `the project in ${shortPath(near)}` : "your project's folder"}, or start one with "drift init".`;
}
