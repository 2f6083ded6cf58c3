import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseEnv } from "node:util";
import { InputError } from "@drift/input/input-error";
import { readText } from "@drift/input/read-text";
import { userFolder } from "@drift/input/user-folder";

type Env = Record<string, string | undefined>;

function storedKeysFile(env: Env): string | null {
  const folder = userFolder(env);
  return folder && join(folder, "api-keys.env");
}

/** The keys that `drift setup` stored, by variable. */
export function readStoredKeys(env: Env): Env {
  const file = storedKeysFile(env);
  return file !== null && existsSync(file) ? (parseEnv(readText(file)) as Env) : {};
}

/** Adds, replaces or (with null) removes keys, all or none, and returns the file that holds them. */
export function storeKeys(env: Env, changes: Record<string, string | null>): string {
  const file = storedKeysFile(env);
  if (file === null) throw new InputError("There is no folder to keep keys in. Set HOME or XDG_CONFIG_HOME.");
  for (const [name, key] of Object.entries(changes)) {
    requireVariableName(name);
    if (key !== null && (!/^[!-~]+$/.test(key) || /["'`]/.test(key))) {
      throw new InputError(
        `The key for ${name} is blank, or has a space, a quote or a character that no key has. Copy it again. Nothing was stored.`,
      );
    }
  }
  const lines = Object.entries({ ...readStoredKeys(env), ...changes }).flatMap(([name, key]) =>
    key ? `${name}='${key}'\n` : [],
  );
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  // Only a new file takes the mode, and renaming it cannot leave half of the keys.
  const draft = `${file}.new`;
  rmSync(draft, { force: true });
  writeFileSync(draft, lines.join(""), { flag: "wx", mode: 0o600, flush: true });
  renameSync(draft, file);
  return file;
}

/** The message does not quote the name: a key that was given in its place would be printed. */
export function requireVariableName(name: string): string {
  if (/^[A-Z_][A-Z\d_]*$/.test(name)) return name;
  throw new InputError(
    "Name anthropic, openai, google, or a variable in capitals such as MY_KEY. The key itself is asked for, or read from stdin.",
  );
}
