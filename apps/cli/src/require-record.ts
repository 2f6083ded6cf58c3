import { existsSync } from "node:fs";
import { InputError } from "@drift/input/input-error";
import { recordsFolder } from "@drift/records/layout";

/** Refuses a folder with no project and no record, which would otherwise pass for one where nothing has changed. */
export async function requireRecord(folder: string): Promise<void> {
  if (existsSync(recordsFolder(folder))) return;
  // The config's parser is slow to load, and a folder with a record has no need of it.
  const { CONFIG_FILE, readProjectIfAny, wayToProject } = await import("@drift/project/load-project");
  if (readProjectIfAny(folder)) return;
  throw new InputError(`There is no ${CONFIG_FILE} and no records/ in ${folder}. ${wayToProject(folder)}`);
}
