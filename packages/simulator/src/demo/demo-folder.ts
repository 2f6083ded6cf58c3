import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@drift/input/input-error";
import { shortPath } from "@drift/input/short-path";
import { CONFIG_FILE } from "@drift/project/load-project";
import { recordsFolder } from "@drift/records/layout";
import { indexFile, openRecords } from "@drift/records/open-records";
import { RUN } from "@drift/records/run";
import { takeWriterLock } from "@drift/records/writer-lock";

/** Holds the `drift.yaml` that the demo wrote, which shows both whose folder it is and whether that was edited. */
const RECEIPT = ".drift-demo";

/** Makes `folder` a project with this config and no record. All that it removes is an earlier demo's record. */
export function claimDemoFolder(folder: string, config: string): void {
  const isNew = !existsSync(folder) || (statSync(folder).isDirectory() && readdirSync(folder).length === 0);
  if (!isNew && !existsSync(join(folder, RECEIPT))) refuse(folder, "was not made by the demo");
  mkdirSync(folder, { recursive: true });
  if (isNew) writeFileSync(join(folder, RECEIPT), config);
  const unlock = takeWriterLock(folder);
  try {
    if (isInUse(folder)) refuse(folder, "has been edited or added to since the demo made it");
    for (const path of [recordsFolder(folder), indexFile(folder), join(folder, CONFIG_FILE)]) {
      rmSync(path, { recursive: true, force: true });
    }
    for (const name of [RECEIPT, CONFIG_FILE]) writeFileSync(join(folder, name), config);
  } finally {
    unlock();
  }
}

/** Whether someone has made the folder a project of their own. */
function isInUse(folder: string): boolean {
  const read = (name: string) => readFileSync(join(folder, name), "utf8");
  if (existsSync(join(folder, CONFIG_FILE)) && read(CONFIG_FILE) !== read(RECEIPT)) return true;
  const records = openRecords(folder);
  try {
    return records.entries(RUN).some(({ simulated, origin }) => !simulated || origin !== "schedule");
  } finally {
    records.close();
  }
}

function refuse(folder: string, why: string): never {
  throw new InputError(
    `${shortPath(folder)} ${why}, so it is left alone. Name a new folder, as in "drift demo another-demo".`,
  );
}
