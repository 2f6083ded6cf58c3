import { randomUUID } from "node:crypto";
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { InputError } from "@drift/input/input-error";
import { userFolder } from "@drift/input/user-folder";

type Env = Record<string, string | undefined>;

export function keyFile(env: Env): string {
  return env.DRIFT_KEY_FILE || join(userFolder({ ...env, HOME: env.HOME || homedir() }) ?? "", "key.txt");
}

/** The age private keys at hand: those in `DRIFT_KEY`, then those in the key file. */
export function readIdentities(env: Env): string[] {
  const file = keyFile(env);
  return [
    ...(env.DRIFT_KEY ? findIdentities(env.DRIFT_KEY, "DRIFT_KEY") : []),
    ...(existsSync(file) ? findIdentities(readFileSync(file, "utf8"), file) : []),
  ];
}

function findIdentities(text: string, source: string): string[] {
  const found = text.match(/AGE-SECRET-KEY-[A-Z0-9-]+/g);
  if (found) return found;
  throw new InputError("holds no age key. Put the line that begins AGE-SECRET-KEY- there.", { file: source });
}

/** The user's public key, from a private one that is made if there is none. */
export async function ensureIdentity(
  env: Env,
): Promise<{ recipient: string; file: string; created: boolean }> {
  const { generateIdentity, identityToRecipient } = await import("age-encryption");
  const file = keyFile(env);
  const [existing] = readIdentities(env);
  const identity = existing ?? (await generateIdentity());
  const recipient = await identityToRecipient(identity);
  if (!existing) createWhole(file, `# public key: ${recipient}\n${identity}\n`);
  return { recipient, file, created: !existing };
}

/** A kill or a full disk must not leave half a key. A link, unlike a rename, never replaces another process's. */
function createWhole(file: string, text: string): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const draft = `${file}.${randomUUID()}.tmp`;
  try {
    writeFileSync(draft, text, { mode: 0o600, flush: true });
    linkSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}
