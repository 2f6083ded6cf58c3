import { existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sha256 } from "@drift/input/content-hash";

export const LOCAL_FOLDER = ".drift";

export const MANIFESTS = "manifests";
/** Files that are being written, or whose writer was killed. */
export const OPEN = "open";
const LEDGER = "ledger";

export function recordsFolder(project: string): string {
  return join(project, "records");
}

/** Makes the folder for what belongs to this machine and never to git: the index, locks and subscribers. */
export function localFolder(project: string): string {
  const folder = join(project, LOCAL_FOLDER);
  const ignore = join(folder, ".gitignore");
  mkdirSync(folder, { recursive: true });
  // A kill or a full disk may have left it empty.
  if (!statSync(ignore, { throwIfNoEntry: false })?.size) writeFileSync(ignore, "*\n");
  return folder;
}

export function listFolder(folder: string, ending: string): string[] {
  return existsSync(folder)
    ? readdirSync(folder)
        .filter((name) => name.endsWith(ending))
        .sort()
    : [];
}

/** The first line of a file, which says what it holds and where it goes once sealed. */
export interface FileHeader {
  path: string;
  run?: string;
  arm?: string;
  suite?: string;
}

export function ledgerHeader(at: string, unique: string): FileHeader {
  return { path: `${LEDGER}/${at.slice(0, 4)}/${at.slice(0, 10)}.${unique}.jsonl.gz` };
}

export function isLedger({ path }: FileHeader): boolean {
  return path.startsWith(`${LEDGER}/`);
}

export function suiteHeader(suite: string, unique: string): FileHeader {
  return { path: `suites/${pathSafe(suite.slice(0, 16))}.${unique}.jsonl.gz`, suite };
}

/** `part` tells an arm's files apart for people: a sitting, or a regrade. */
export function callsHeader(run: string, arm: string, part: string, unique: string): FileHeader {
  return { path: `runs/${pathSafe(run)}/${pathSafe(arm)}.${part}.${unique}.jsonl.gz`, run, arm };
}

/** An id as a name that every file system takes. The true id is in the file and in its manifest. */
function pathSafe(id: string): string {
  const name = id.replace(/[^\w.-]+|^\.|\.$/g, "-");
  const reservedOnWindows = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(name);
  return name.length > 60 || reservedOnWindows ? sha256(id).slice(0, 16) : name;
}
