import { randomBytes } from "node:crypto";
import { sha256 } from "@drift/input/content-hash";
import { InputError } from "@drift/input/input-error";
import { readText } from "@drift/input/read-text";
import type { SuiteCase } from "./build-suite.ts";
import type { Settings } from "./case-schema.ts";
import { readTableCases } from "./read-table-cases.ts";
import type { ItemLabel } from "./suite.ts";
import { readLock } from "./suite-lock.ts";
import type { WrittenCase } from "./written-case.ts";

export interface SealedCases {
  digest: string;
  cases: WrittenCase[];
  locked: ItemLabel[];
}

/** The folder's settings do not reach in: a machine with no key could not tell that they had changed an item. */
const SEALED_SETTINGS: Settings = { held_out: true };

/** The text of an armoured age file of held-out cases. Each gets a salt, so that its hash gives nothing away. */
export async function sealCases(cases: readonly SuiteCase[], recipients: readonly string[]): Promise<string> {
  const { Encrypter, armor } = await import("age-encryption");
  const encrypter = new Encrypter();
  for (const recipient of recipients) encrypter.addRecipient(recipient);
  const lines = cases.map(
    (held) => `${JSON.stringify({ ...held, salt: held.salt ?? randomBytes(16).toString("hex") })}\n`,
  );
  return armor.encode(await encrypter.encrypt(lines.join("")));
}

/** The file's cases or, when no identity opens it, the labels that the lock holds for them. */
export async function readSealedCases(
  file: string,
  lockFile: string,
  identities: readonly string[],
): Promise<SealedCases> {
  const armoured = readText(file).replaceAll("\r\n", "\n").trim();
  const digest = sha256(armoured);
  const text = await decrypt(armoured, identities);
  if (text !== null) return { digest, cases: readTableCases(file, text, SEALED_SETTINGS), locked: [] };
  const lock = readLock(lockFile);
  if (lock?.sealed?.digest !== digest) {
    const state = lock?.sealed ? "has changed since the suite was frozen" : "has not been frozen";
    const fix = 'Restore it and the lock from git, or run "drift suite freeze" where its key is.';
    throw new InputError(`this file ${state}, and no key here opens it. ${fix}`, { file });
  }
  const ids = new Set(lock.sealed.ids);
  return { digest, cases: [], locked: lock.items.filter(({ id }) => ids.has(id)) };
}

async function decrypt(armoured: string, identities: readonly string[]): Promise<string | null> {
  if (identities.length === 0) return null;
  const { Decrypter, armor } = await import("age-encryption");
  const decrypter = new Decrypter();
  for (const identity of identities) decrypter.addIdentity(identity);
  try {
    return await decrypter.decrypt(armor.decode(armoured), "text");
  } catch {
    // Another's key and a damaged file fail alike here. The lock's digest tells them apart.
    return null;
  }
}
