import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, join, resolve } from "node:path";
import { InputError } from "@drift/input/input-error";
import { shortPath } from "@drift/input/short-path";
import { ensureIdentity, readIdentities } from "@drift/records/keyring";
import { freezeSuite } from "@drift/suite/freeze-suite";
import { generateHeldOut } from "@drift/suite/generators/held-out";
import { sealCases } from "@drift/suite/sealed-cases";
import type { Suite } from "@drift/suite/suite";
import { FOLDER_LOCK, SEALED_FILE } from "@drift/suite/suite-files";
import { CONFIG_FILE } from "./load-project.ts";
import { packageRoot } from "./package-root.ts";
import { type StarterConfig, starterConfig } from "./starter-config.ts";

type Env = Record<string, string | undefined>;

export interface NewProject {
  folder: string;
  /** Null when the folder already had a `suites/core`, which is left as it is. */
  suite: Suite | null;
  keys: StarterConfig["keys"];
  /** The file that holds the private key, or null when it comes from `DRIFT_KEY`. */
  keyFile: string | null;
}

const UNWRITABLE = ["EACCES", "EPERM", "EROFS", "EEXIST", "ENOTDIR"];

/** Starts a project in `folder`, and overwrites nothing. Whoever knows `seed` knows the held-out items. */
export async function initProject(given: string, env: Env, seed: string): Promise<NewProject> {
  const folder = resolve(given);
  const config = join(folder, CONFIG_FILE);
  if (existsSync(config)) {
    const message =
      "this project has been started already, and nothing was changed. Edit it, or name a new folder.";
    throw new InputError(message, { file: shortPath(config) });
  }
  try {
    mkdirSync(join(folder, "suites"), { recursive: true });
    const { recipient, file } = await ensureIdentity(env);
    const suite = await installCoreSuite(folder, recipient, readIdentities(env), seed);
    addLines(join(folder, ".gitignore"), [".drift/", ".env", "/site/"]);
    // Records are hashed byte for byte, so git must never convert their line endings.
    addLines(join(folder, ".gitattributes"), ["records/** -text"]);
    const { text, keys } = starterConfig(recipient, env);
    // Last, so that an init that was cut short can be run again.
    writeFileSync(config, text, { flag: "wx" });
    return { folder, suite, keys, keyFile: env.DRIFT_KEY ? null : file };
  } catch (error) {
    const { code = "", path = folder } = error as NodeJS.ErrnoException;
    if (!UNWRITABLE.includes(code)) throw error;
    const message = "drift cannot write here. Check that it is a folder that you may write to.";
    throw new InputError(message, { file: shortPath(path) });
  }
}

async function installCoreSuite(
  folder: string,
  recipient: string,
  identities: string[],
  seed: string,
): Promise<Suite | null> {
  const target = join(folder, "suites", "core");
  if (existsSync(target)) return null;
  const draft = join(folder, "suites", ".draft", "core");
  try {
    const filter = (source: string): boolean => ![FOLDER_LOCK, SEALED_FILE].includes(basename(source));
    cpSync(join(packageRoot, "suites", "core"), draft, { recursive: true, filter });
    writeFileSync(join(draft, SEALED_FILE), await sealCases(generateHeldOut(seed), [recipient]));
    const suite = await freezeSuite(draft, identities);
    renameSync(draft, target);
    return suite;
  } finally {
    rmSync(resolve(draft, ".."), { recursive: true, force: true });
  }
}

/** Appends those of `lines` that the file lacks. */
function addLines(file: string, lines: string[]): void {
  const text = existsSync(file) ? readFileSync(file, "utf8") : "";
  const present = new Set(text.split("\n").map((line) => line.trim()));
  const missing = lines.filter((line) => !present.has(line));
  if (missing.length > 0) appendFileSync(file, `${/[^\n]$/.test(text) ? "\n" : ""}${missing.join("\n")}\n`);
}
