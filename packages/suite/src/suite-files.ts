import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, join, parse, resolve } from "node:path";
import { InputError } from "@drift/input/input-error";
import { nearestName } from "@drift/input/nearest-name";
import { quote } from "@drift/input/quote";
import { shortPath } from "@drift/input/short-path";

export const SEALED_FILE = "held-out.jsonl.age";
export const FOLDER_LOCK = "suite.lock.json";

const CASES_FILE = /\.(?:ya?ml|jsonl|ndjson|csv|tsv)$/i;
const SETTINGS_FILE = /^suite\.ya?ml$/i;
/** Hidden files, and the ones that Office keeps beside an open document. */
const SCRATCH_FILE = /^(?:\.|~\$)/;

/** The files that make a suite, with paths as messages show them. */
export interface SuiteFiles {
  path: string;
  /** The suite's name, unless a file gives another. */
  name: string;
  /** The YAML file whose name and settings stand for the whole suite. */
  head: string | null;
  others: string[];
  sealed: string | null;
  lock: string;
}

export function isYaml(file: string): boolean {
  return /\.(?:ya?ml|json)$/i.test(file);
}

export function suiteFiles(given: string): SuiteFiles {
  const absolute = resolve(given);
  const path = shortPath(absolute);
  if (!existsSync(absolute)) throw missing(absolute);
  if (statSync(absolute).isDirectory()) return folderFiles(path, basename(absolute));
  const [head, others] = isYaml(path) ? [path, []] : [null, [path]];
  return { path, name: parse(path).name, head, others, sealed: null, lock: `${path}.lock.json` };
}

function folderFiles(path: string, name: string): SuiteFiles {
  const names = readdirSync(path).sort();
  const read = names.filter((file) => CASES_FILE.test(file) && !SCRATCH_FILE.test(file));
  const head = read.find((file) => SETTINGS_FILE.test(file));
  return {
    path,
    name,
    head: head ? join(path, head) : null,
    others: read.filter((file) => file !== head).map((file) => join(path, file)),
    sealed: names.includes(SEALED_FILE) ? join(path, SEALED_FILE) : null,
    lock: join(path, FOLDER_LOCK),
  };
}

function missing(absolute: string): InputError {
  const { dir, base } = parse(absolute);
  const beside = existsSync(dir) && statSync(dir).isDirectory() ? readdirSync(dir) : [];
  const nearest = nearestName(base, beside);
  const fix = nearest
    ? `Did you mean ${quote(nearest)}?`
    : "Name a folder, or a YAML, JSON Lines or CSV file.";
  return new InputError(`there is no such suite. ${fix}`, { file: shortPath(absolute) });
}
