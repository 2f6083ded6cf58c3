import { existsSync, realpathSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { contentHash } from "@drift/input/content-hash";
import { InputError } from "@drift/input/input-error";
import { LIMITS } from "@drift/input/limits";
import { quote } from "@drift/input/quote";
import { readText } from "@drift/input/read-text";
import { CONFIG_FILE } from "@drift/project/load-project";
import { parseProject } from "@drift/project/parse-project";
import type { Arm, Project } from "@drift/project/project";
import { findPrice } from "@drift/providers/find-price";
import type { BaseCheckout } from "./base-checkout.ts";

export interface Sides {
  /** The project at the base: all that the change under test must not be able to alter. */
  project: Project;
  baseline: Arm;
  candidate: Arm;
  notes: string[];
}

/** The candidate is the base's arm, with the model, prompt and parameters that `folder` has now, and nothing else. */
export async function readSides(folder: string, base: BaseCheckout, id: string, now: Date): Promise<Sides> {
  const project = readProject(base.folder, base.root, `${base.ref}:${CONFIG_FILE}`);
  const changed = readProject(folder, base.repository, CONFIG_FILE);
  const edited = findArm(changed, id, CONFIG_FILE, "");
  const baseline = findArm(project, id, `${base.ref}:${CONFIG_FILE}`, " Merge a new arm before you gate it.");

  const { provider, base_url, ...prompt } = edited.settings;
  const alike = [baseline, ...project.arms].filter(({ settings }) => settings.provider === provider);
  const known = alike.find(({ settings }) => settings.base_url === base_url);
  const endpoint = known ?? alike.find((arm) => arm === baseline);
  if (!endpoint) {
    throw new InputError(
      `no arm at ${quote(base.ref)} calls this provider at this address, and endpoints come from the base. Merge an arm that does first.`,
      { file: CONFIG_FILE, line: edited.line },
    );
  }
  const address = endpoint.settings.base_url;
  const settings = { ...prompt, provider, ...(address && { base_url: address }) };
  const twin = alike.find(
    (arm) => arm.settings.model === settings.model && arm.settings.base_url === address,
  );
  const price = twin?.price ?? (await findPrice(settings, now)) ?? undefined;
  const candidate = { ...endpoint, settings, price: price ?? endpoint.price, line: edited.line };

  const notes = [
    (!known || edited.api_key_env !== endpoint.api_key_env) &&
      "The change to this arm's base_url or api_key_env was not tested: both sides used the base's.",
    contentHash(changed.gate) !== contentHash(project.gate) &&
      "The change to the gate's own settings takes effect once it is merged. This decision used the base's.",
    !price &&
      endpoint.price &&
      "The candidate's model has no known price, so it was costed at that of the base's arm.",
    contentHash(settings) === contentHash(baseline.settings) &&
      "The two sides have the same model, prompt and parameters.",
  ].filter((note) => typeof note === "string");
  return { project, baseline, candidate, notes };
}

export function findArm({ arms }: Project, id: string, file: string, advice: string): Arm {
  const arm = arms.find((each) => each.id === id);
  if (arm) return arm;
  throw new InputError(
    `there is no arm ${quote(id)}, only ${arms.map((each) => each.id).join(", ")}.${advice}`,
    { file },
  );
}

/** A pull request could otherwise name any file of the machine as its prompt, and have it sent and recorded. */
function readProject(folder: string, root: string, file: string): Project {
  const readFile = (path: string): string => {
    if (!existsSync(resolve(folder, path)))
      throw new InputError(`There is no ${quote(path)}. Check the name, and that the file is committed.`);
    const steps = relative(root, realpathSync(resolve(folder, path))).split(sep);
    if (steps[0] === ".." || steps.includes(".git"))
      throw new InputError(`${quote(path)} is not among the repository's files. Move it there.`);
    return readText(resolve(folder, path), LIMITS.yamlBytes);
  };
  if (!existsSync(join(folder, CONFIG_FILE)))
    throw new InputError("there is no such file. Run the gate in a project that the base has too.", { file });
  return parseProject(readFile(CONFIG_FILE), { file, folder, readFile });
}
